import csv
from datetime import UTC, datetime
from io import StringIO
from unittest.mock import patch

import pytest
from django.contrib.admin.models import LogEntry

from games.models import Match
from players.models import Player
from tests.admin.test_reviewing import MATCHES, staff_with
from tests.support.club import ok, singles
from tests.support.playing import rated_win

OVERVIEW = f"{MATCHES}overview/"
MARCH = "?from=2024-03-01&to=2024-03-31"
EXPORT = {"format": "csv", "reason": "for the committee"}


@pytest.fixture(autouse=True)
def no_clock_runs_out(settings):
    """A move arrives at the real time, years after the deadlines here."""
    settings.CLOCK_GRACE_SECONDS = 10**6


def on(month, day):
    return patch(
        "django.utils.timezone.now", return_value=datetime(2024, month, day, 9, tzinfo=UTC)
    )


def exported(client, query):
    text = client.post(OVERVIEW + query, EXPORT).getvalue().decode("utf-8-sig")
    sections = {}
    for row in csv.DictReader(StringIO(text)):
        figure = " of ".join(filter(None, (row["count"], row["out_of"])))
        sections.setdefault(row["section"], {})[row["figure"].lstrip("'")] = figure
    return sections


def test_a_months_figures(admin_client, club, north, south, stranger):
    guest, idle = club.guest(), club.guest()
    Player.objects.filter(id__in=[guest.id, idle.id]).update(joined_at="2024-03-01T00:00Z")
    with on(2, 10):
        rated_win(north, stranger)
        south.create(seats=["me", "open"])
    with on(2, 29):
        long = north.play(singles(north, south, turn_seconds=None))
    with on(3, 1):
        mover = (north, south)[long["to_move"]]
        mover.play(mover.read(long))
        rated_win(north, south)
        guest.play(guest.create("golf", options={"rounds": 3}))
    with on(3, 31):
        odd = guest.resign(guest.play(guest.create("golf", options={"knock": True, "rounds": 2})))
        ok(north.act(north.create(seats=["me", "open"]), "leave"))
    with on(4, 1):
        rated_win(stranger, south)
    Match.objects.filter(id=odd["id"]).update(result='{"winners":[],"places":[],"reason":"a_new"}')

    found = exported(admin_client, MARCH)
    for name, busy in (("Matches", ("2", "2")), ("Players", ("3", "1"))):
        days = found.pop(f"{name} by day")
        assert len(days) == 31
        assert {day for day, count in days.items() if count != "0"} == {"2024-03-01", "2024-03-31"}
        assert (days["2024-03-01"], days["2024-03-31"]) == busy
    assert found == {
        "Matches": {"In all": "4"},
        "Players": {"In all": "3"},
        "Who plays": {
            "Signed up": "2 of 3",
            "Guests": "1 of 3",
            "New to the club": "1 of 3",
            "Newcomers who never moved": "1 of 2",
        },
        "Who comes back": {
            "Played on more than one day": "1 of 3",
            "New players who did": "1 of 1",
            "Players of the period before who came back": "2 of 3",
        },
        "Regulars, by days played": {guest.player["username"]: "2", "north": "1", "south": "1"},
        "Games": {"Golf": "2 of 4", "Tennis": "2 of 4"},
        "Rules": {
            "Tennis: the usual rules": "2 of 4",
            "Golf: Quick three": "1 of 4",
            "Golf: rounds 2, knock": "1 of 4",
        },
        "Company": {"One device, or only bots": "3 of 4", "With other players": "1 of 4"},
        "How matches begin": {"Hosted": "4 of 4"},
        "How matches end": dict.fromkeys(
            ["Finished: resigned", "Finished: a new", "Abandoned: cancelled", "Still active"],
            "1 of 4",
        ),
    }
    entry = LogEntry.objects.get()
    assert entry.object_repr == "overview.csv from 2024-03-01 to 2024-03-31"
    assert entry.change_message == "Export: for the committee"
    assert "4 in 31 days" in admin_client.get(OVERVIEW + MARCH).text
    by_month = exported(admin_client, "?to=2024-04-30")["Players by month"]
    assert by_month == {"2024-02-01": "2", "2024-03-01": "3", "2024-04-01": "2"}


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("period=Today", "0 in 1 day,"),
        ("period=Lent", "Choose one of the periods"),
        ("from=soon", "Write a date as"),
        ("from=2024-02-01&to=2024-01-01", "must not be after"),
        ("from=0001-01-01&to=9999-12-31", "at most 0 a month"),
        ("from=9999-12-31", "0 in 1 day,"),
        ("to=0001-01-01", "0 in 1 day,"),
    ],
)
def test_any_period_gets_figures_or_advice(admin_client, query, words):
    assert words in admin_client.get(f"{OVERVIEW}?{query}").text


def test_an_export_needs_the_permission_and_a_reason(client, admin_user):
    staff_with(client, "view_match")
    assert "Export" not in client.get(OVERVIEW).text
    assert client.post(OVERVIEW, EXPORT).status_code == 403
    client.force_login(admin_user)
    assert "This field is required" in client.post(OVERVIEW, EXPORT | {"reason": ""}).text
    assert not LogEntry.objects.exists()
