"""The lobby, invitations and quick matches."""

from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from games.models import Match
from tests.support.club import ok, refused, singles

WAITING = {"seats": ["me", "open"]}


def quick(player, ruleset="tennis"):
    return ok(player.post("matches/quick/", {"ruleset": ruleset}))


def test_the_lobby_lists_public_matches_and_by_default_those_waiting(north, south, stranger):
    north.create(**WAITING)
    tennis, golf = (
        north.create(game, visibility="public", **WAITING) for game in ("tennis", "golf")
    )
    playing = singles(north, south, visibility="public")
    assert stranger.all("lobby/") == [stranger.read(golf), stranger.read(tennis)]
    assert stranger.all("lobby/", ruleset="golf") == [stranger.read(golf)]
    assert stranger.all("lobby/", status="active") == [stranger.read(playing)]


@pytest.mark.parametrize(
    "typed", [str, str.lower, " {} ".format, " ".join, lambda code: f"{code[:4]}-{code[4:]}"]
)
def test_an_invite_code_works_however_it_is_typed(north, south, typed):
    match = north.create(**WAITING)
    assert ok(south.get(f"invites/{typed(match['invite_code'])}/")) == south.read(match)


def test_a_code_leads_strangers_nowhere_once_the_match_starts(north, south, stranger):
    match = north.create(**WAITING)
    south.join(match)
    assert ok(south.get(f"invites/{match['invite_code']}/"))["id"] == match["id"]
    for code in (match["invite_code"], "WRONG", "%00", "é" * 500):
        refused(stranger.get(f"invites/{code}/"), 404, "not_found")


def test_quick_pairs_a_caller_with_the_next(north, south, stranger):
    south.create(visibility="public", **WAITING)
    waiting = quick(north)
    assert (waiting["status"], quick(north)) == ("waiting", waiting)
    lapse = datetime.fromisoformat(waiting["deadline"]) - datetime.fromisoformat(
        waiting["created_at"]
    )
    assert round(lapse.total_seconds()) == 300
    assert quick(stranger, "golf")["status"] == "waiting"

    match = quick(south)
    assert (match["id"], match["status"], match["rated"]) == (waiting["id"], "active", True)
    assert match["turn_seconds"] == 120
    assert (quick(south), quick(north)) == (match, north.read(match))
    north.resign(match)
    assert quick(north)["id"] != match["id"]


def test_a_quick_match_with_a_guest_or_a_bot_is_unrated(club, north, south, stranger):
    quick(north)
    assert not quick(club.guest())["rated"]
    quick(club.guest())
    assert not south.read(quick(south))["rated"]
    assert not stranger.read(ok(stranger.act(quick(stranger), "start")))["rated"]


def test_nobody_is_paired_with_a_match_that_has_lapsed(north, south):
    lapsed = quick(north)
    Match.objects.update(deadline=timezone.now() - timedelta(seconds=1))
    assert quick(south)["status"] == "waiting"
    assert north.read(lapsed)["status"] == "abandoned"
