"""Nobody is counted in a match that they did not play, and every match says what it counts for."""

from uuid import UUID

import pytest

from games.services.refereeing import void_match
from tests.support.circles import Family
from tests.support.club import ok
from tests.support.playing import each_moves, finish, rated_win

RATED = {"seats": ["me", "open"], "rated": True}


def figures(player, ruleset="golf"):
    found = ok(player.get(f"players/{player.id}/stats/", ruleset=ruleset))
    return found["matches"], found["rated_matches"]


def why_not(match):
    assert (match["rating"]["counts"], match["rating"]["changes"]) == (False, None)
    return match["rating"]["reason"]


@pytest.mark.parametrize("leaver", [0, 1])
def test_a_leaving_before_each_has_moved_counts_for_nothing(north, south, leaver):
    match = north.play(north.read(south.join(north.create("golf", **RATED))))
    assert match["rating"] == {"counts": True, "reason": None, "changes": None}
    match = (north, south)[leaver].resign(match)
    assert (match["status"], match["result"]["winners"]) == ("finished", [1 - leaver])
    assert (match["rated"], why_not(match)) == (False, "unplayed")
    assert figures(north) == figures(south) == (0, 0)
    assert ok(north.act(match, "rematch"))["rated"]


def test_a_table_plays_on_unrated_without_someone_who_never_moved(north, south, stranger):
    match = north.create("golf", options={"rounds": 1}, seats=["me", "open", "open"], rated=True)
    south.join(match)
    match = stranger.resign(stranger.join(match))
    assert (match["status"], match["rated"], why_not(match)) == ("active", False, "unplayed")
    assert why_not(finish(match, north, south)) == "unplayed"
    assert [figures(each) for each in (north, south, stranger)] == [(1, 0), (1, 0), (0, 0)]


def test_against_a_bot_it_counts_from_the_first_move(north):
    assert why_not(north.resign(north.create("golf"))) == "unrated"
    assert figures(north) == (0, 0)
    north.resign(north.play(north.create("golf")))
    assert figures(north) == (1, 0)


def test_a_finished_match_says_how_far_each_rating_moved(north, south):
    match = rated_win(north, south)
    now = [ok(north.get(f"players/{each.id}/stats/", ruleset="tennis")) for each in (north, south)]
    assert match["rating"]["changes"] == [round(each["rating"] - 1000, 2) for each in now]
    assert south.read(match) == match
    void_match(match_id=UUID(match["id"]), referee=UUID(south.id))
    assert why_not(south.read(match)) == "voided"


def test_the_cap_is_for_each_game_and_is_told_beforehand(north, south):
    in_play = each_moves(south.join(north.create(**RATED)), north, south)
    for _ in range(3):
        last = rated_win(north, south)
    assert why_not(south.resign(in_play)) == "daily_cap"
    for offer in (ok(north.act(last, "rematch")), north.create(invite=[south.id], **RATED)):
        assert (offer["status"], offer["rated"], why_not(offer)) == ("waiting", False, "daily_cap")
    assert why_not(south.join(north.create(**RATED))) == "daily_cap"
    assert rated_win(north, south, "golf")["rating"]["counts"]
    assert (figures(north, "tennis"), figures(north)) == ((4, 3), (1, 1))


def test_history_says_why_each_match_is_not_in_statistics(north, south, stranger):
    def resigned(**fields):
        return north.resign(north.play(north.create("golf", **fields)))

    family = Family(mum=north, kid=None)
    table = north.create(
        "golf", options={"layout": "six", "rounds": 1}, seats=["me", "open", "open"]
    )
    south.join(table)
    assert "uncounted_because" not in stranger.join(table)
    finish(stranger.resign(table), north, south)
    shared = each_moves(north.create("golf", seats=["me", "me"]), north, north)
    voided = resigned()
    void_match(match_id=UUID(voided["id"]), referee=UUID(south.id))
    expected = [
        (table, None),
        (north.resign(shared, seat=0), "shared_device"),
        (voided, "voided"),
        (resigned(), None),
        (resigned(sandbox={"seed": "x"}), "sandbox"),
        (resigned(**family.table(kid="me", nobody="easy_bot")), "lent"),
        (north.resign(north.create("golf")), "unplayed"),
        (ok(north.act(north.create(seats=["me", "open"]), "leave")), "abandoned"),
    ]
    history = {match["id"]: match["uncounted_because"] for match in north.all("matches/")}
    assert history == {match["id"]: reason for match, reason in expected}
    assert figures(north) == (2, 0)
    assert (stranger.read(table)["uncounted_because"], figures(stranger)) == ("never_moved", (0, 0))
