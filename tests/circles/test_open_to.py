"""North is open only to their circles. South is in one of them."""

from uuid import uuid4

import pytest
from django.utils import timezone

from games.models import Member, Rating
from tests.support.circles import Family
from tests.support.club import PASSWORD, faults, ok, refused, singles
from tests.support.competing import Cup
from tests.support.schema import schema


@pytest.fixture
def family(north, south):
    return Family(Mum=north, Gran=south)


def open_to(player, whom):
    assert ok(player.patch("players/me/", {"open_to": whom}))["open_to"] == whom


def invite(host, player_id):
    body = {"ruleset": "tennis", "seats": ["me", "open"], "invite": [player_id]}
    return host.post("matches/", body)


def test_only_their_circles_find_read_and_invite_them(north, south, stranger, family):
    paths = [
        "http://localhost" + path
        for path, methods in schema()["paths"].items()
        if "get" in methods and "/players/{player_id}/" in path and not path.endswith("}/")
    ]
    assert paths

    def reach(viewer, player_id=north.id):
        found = [each["id"] for each in viewer.all("players/", name="nor")]
        reads = [viewer.get(path.format(player_id=player_id)) for path in paths]
        answers = [*reads, invite(viewer, player_id)]
        return player_id in found, [each.is_success or each.json() for each in answers]

    everything = (True, [True] * (len(paths) + 1))
    assert reach(stranger) == everything
    open_to(north, "circles")
    assert reach(stranger) == reach(stranger, str(uuid4()))
    assert reach(south) == everything
    assert reach(north)[1][:-1] == everything[1][:-1]
    Member.objects.filter(player=south.id).update(left_at=timezone.now())
    assert reach(south) == reach(south, str(uuid4()))
    open_to(north, "anyone")
    assert reach(stranger) == everything


def test_strangers_offers_are_declined_and_no_others(north, south, stranger, family):
    unwanted, welcome = (ok(invite(host, north.id), 201) for host in (stranger, south))
    own = ok(invite(north, stranger.id), 201)
    accepted = stranger.create("golf", seats=["me", "open", "open"], invite=[north.id])
    north.join(accepted)
    (fixture,) = Cup(stranger, [stranger, north]).start().unsettled()
    open_to(north, "circles")
    assert stranger.read(unwanted)["abandoned_because"] == "declined"
    waiting = {each["id"] for each in north.all("matches/", status="waiting")}
    assert waiting == {welcome["id"], own["id"], accepted["id"], fixture["match"]}
    refused(stranger.act(unwanted, "rematch"), 409, "match_full")
    assert stranger.read(unwanted)["rematch"] is None


def test_a_stranger_whom_they_chose_to_play_may_ask_once_for_a_rematch(north, stranger):
    open_to(north, "circles")
    match = stranger.join(ok(invite(north, stranger.id), 201))
    stranger.resign(match)
    offer = ok(stranger.act(match, "rematch"))
    ok(north.act(offer, "leave"))
    refused(stranger.act(offer, "rematch"), 409, "match_full")
    assert stranger.join(ok(north.act(offer, "rematch")))["status"] == "active"


def test_a_circles_matches_give_a_removed_member_no_way_to_them(north, south, family):
    match = south.join(north.create(**family.table(Mum="me", Gran="open")))
    south.resign(match)
    open_to(north, "circles")
    Member.objects.filter(player=south.id).update(left_at=timezone.now())
    refused(south.act(match, "rematch"), 409, "match_full")


def test_what_they_choose_themselves_is_unchanged(north, stranger):
    open_to(north, "circles")
    assert singles(north, stranger, visibility="public")["status"] == "active"
    seeks = [ok(each.post("matches/quick/", {"ruleset": "golf"})) for each in (north, stranger)]
    assert seeks[0]["id"] == seeks[1]["id"]
    cup = Cup(stranger, [stranger, north]).start()
    assert cup.accept(cup.unsettled()[0])["status"] == "active"
    ok(stranger.post(f"players/{north.id}/block/"), 204)


def test_they_are_on_no_leaderboard(north, south):
    for player, value in ((north, 1200), (south, 1100)):
        Rating.objects.create(
            player_id=player.id, ruleset="golf", mu=25, sigma=5, value=value, matches=1
        )
    open_to(north, "circles")
    board = south.all("leaderboard/", ruleset="golf")
    assert [(row["rank"], row["player"]["id"]) for row in board] == [(1, south.id)]
    refused(south.get("leaderboard/", ruleset="golf", player=north.id), 404, "not_found")
    own = ok(north.get("players/me/stats/", ruleset="golf"))
    assert (own["rating"], own["rank"]) == (1200, None)


def test_a_guest_keeps_it_on_signing_up_or_in(club, north):
    first, second = club.guest(), club.guest()
    for guest in (first, second):
        open_to(guest, "circles")
    ok(first.patch("players/me/", {"username": "east", "password": PASSWORD}))
    ok(north.post("players/me/guests/", {"token": second.token}), 204)
    assert [ok(each.get("players/me/"))["open_to"] for each in (first, north)] == ["circles"] * 2


def test_it_is_in_the_download_and_the_admin(north, south, admin_client):
    assert list(faults(north.patch("players/me/", {"open_to": "friends"}))) == ["open_to"]
    open_to(north, "circles")
    assert "open_to,circles" in north.get("exports/account.csv").text
    listed = admin_client.get("/admin/players/player/", {"open_to__exact": "circles"}).text
    assert north.id in listed
    assert south.id not in listed
    assert "circles</div>" in admin_client.get(f"/admin/players/player/{north.id}/change/").text
