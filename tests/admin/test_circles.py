from django.contrib.admin.models import LogEntry

from tests.admin.test_competitions import rows_in
from tests.admin.test_reviewing import MATCHES, act
from tests.support.circles import Kept
from tests.support.club import PASSWORD, ok, refused
from tests.support.rights import make_staff

CIRCLES = "/admin/circles/circle/"


def found(client, page, term):
    return [str(row.id) for row in client.get(page, {"q": term}).context["cl"].result_list]


def test_one_is_found_with_its_members_and_matches(admin_client, north, south, stranger):
    larks, other = Kept(north, Gran=south, **{"<i>Pip": None}), Kept(stranger)
    ok(stranger.patch(other.url(), {"name": "The office"}))
    match = north.create(circle=larks.id, seats=["me", "me"], members=larks.seats("<i>Pip"))
    north.create()
    for term in ("larks", larks.code.lower(), larks.id[:8], "gran", "south", match["id"]):
        assert found(admin_client, CIRCLES, term) == [larks.id], term
    assert found(admin_client, MATCHES, larks.id) == [match["id"]]
    page = admin_client.get(f"{CIRCLES}{larks.id}/change/").text
    assert [row.split()[0] for row in rows_in(page)[1:]] == ["Mum", "Gran", "&lt;i&gt;Pip"]
    assert f"{MATCHES}{match['id']}/change/" in page
    assert larks.code not in page + admin_client.get(CIRCLES).text
    assert admin_client.get(CIRCLES, {"invite_code__startswith": "A"}).status_code == 400
    story = f"{MATCHES}{match['id']}/change/"
    assert f"{CIRCLES}{larks.id}/change/" in admin_client.get(story).text
    ok(north.delete(larks.url()), 204)
    assert "One that has been deleted" in admin_client.get(story).text


def test_closing_puts_everyone_out_and_is_logged(admin_client, club, north, south):
    larks = Kept(north, Gran=south, Pip=None)
    link, waiting = larks.link("Pip"), north.create(circle=larks.id, seats=["me", "open"])
    act(admin_client, CIRCLES, "close", larks.id, reason="north ran a book")
    assert "already closed" in act(admin_client, CIRCLES, "close", larks.id, reason="again").text
    assert (north.all("circles/"), north.read(waiting)["status"]) == ([], "abandoned")
    for code in (larks.code, link):
        refused(larks.join(south, code), 404, "not_found")
    page = admin_client.get(f"{CIRCLES}{larks.id}/change/").text
    assert ("Close: north ran a book" in page, "Gran" in page, "Pip" in page) == (True, True, False)
    assert "ran a book" in admin_client.get("/admin/admin/logentry/", {"q": "south"}).text
    ok(north.delete("players/me/", {"current_password": PASSWORD}), 204)
    entry = LogEntry.objects.get()
    assert entry.object_repr == f"Circle {larks.id[:8]}"
    assert entry.change_message == "Close: [erased] ran a book"


def test_a_member_does_not_close_their_own(client, north, south):
    larks = Kept(north, Gran=south)
    client.force_login(make_staff(south.id, "view_circle", "close_circle"))
    assert "another admin must decide" in act(client, CIRCLES, "close", larks.id, reason="a").text
    assert larks.names() == ["Mum", "Gran"]
