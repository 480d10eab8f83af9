import re

import pytest
from django.contrib.admin.models import LogEntry

from moderation.models import Report
from tests.support.club import ok, singles
from tests.support.rights import make_staff

QUEUE = "/admin/moderation/report/"


@pytest.fixture
def report(north, south):
    body = {"player": south.id, "match": singles(north, south)["id"], "text": "<b>Slow</b>"}
    return ok(north.post("reports/", body | {"reason": "stalling"}), 201)


def listed(client, query=""):
    return re.findall(rf'href="{QUEUE}([^/"]+)/change/', client.get(QUEUE + query).text)


def close(client, report, action, **fields):
    body = {"action": action, "_selected_action": report["id"]} | fields
    return client.post(QUEUE, body, follow=True)


def test_open_reports_come_first(admin_client, report, north, stranger):
    later = ok(north.post("reports/", {"player": stranger.id, "reason": "name"}), 201)
    assert listed(admin_client) == [report["id"], later["id"]]
    close(admin_client, report, "dismiss", reason="Within the clock.")
    assert listed(admin_client) == [later["id"], report["id"]]
    for query in (f"?player__id__exact={stranger.id}", "?status=open", "?q=strang"):
        assert listed(admin_client, query) == [later["id"]]


def test_closing_takes_a_reason_is_logged_and_is_done_once(client, report, stranger):
    staff = make_staff(stranger.id, "view_report", "close_report")
    client.force_login(staff)
    page = f"{QUEUE}{report['id']}/change/"
    assert "Close as upheld" in client.get(page).text
    assert 'name="reason"' in close(client, report, "uphold").text
    close(client, report, "uphold", reason="Warned.")
    assert "already closed" in close(client, report, "dismiss", reason="No.").text
    closed = Report.objects.get()
    assert (closed.outcome, closed.closed_by, closed.closed_because) == ("upheld", staff, "Warned.")
    assert LogEntry.objects.get().change_message == "Uphold: Warned."
    assert "Close as" not in client.get(page).text


@pytest.mark.parametrize("extra", ["", "view_match", "view_player"])
def test_a_reader_is_offered_only_what_they_may_open(client, report, stranger, extra):
    client.force_login(make_staff(stranger.id, "view_report", extra))
    for page in (QUEUE, f"{QUEUE}{report['id']}/change/"):
        text = client.get(page).text
        assert (f"/match/{report['match']}/" in text) == (extra == "view_match")
        assert (f"/player/{report['player']}/" in text) == (extra == "view_player")
        assert "&lt;b&gt;Slow" in text
        assert "Close as" not in text
    close(client, report, "uphold", reason="Warned.")
    assert Report.objects.get().outcome is None


def test_an_admin_never_sees_a_report_of_themselves(client, report, south):
    client.force_login(make_staff(south.id, "view_report", "close_report"))
    assert listed(client) == []
    for page in ("change", "history"):
        assert client.get(f"{QUEUE}{report['id']}/{page}/").status_code == 302
    close(client, report, "dismiss", reason="Not me.")
    assert Report.objects.get().outcome is None
