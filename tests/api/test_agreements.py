from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from games.models import Match
from games.records.verify import verify
from tests.support.agreeing import (
    FINISH,
    SIX,
    WEEK,
    golf,
    play_a_game,
    propose,
    reach_the_move_limit,
)
from tests.support.club import faults, ok, refused, singles, url


def needs(player):
    return [(each["needs"], bool(each["proposal"])) for each in player.all("inbox/")]


def test_one_person_finishes_at_once_on_the_finished_rounds(north):
    match = north.create("golf", options=SIX, seats=["me", "easy_bot"])
    assert "finish" not in match["actions"]
    assert "round" in refused(north.act(match, "proposal", FINISH), 409, "cannot_propose")["detail"]
    match = north.play(play_a_game([north], match))
    assert "finish" in match["actions"]
    ended, totals = propose(north, match, FINISH), match["table"]["totals"]
    assert (ended["status"], ended["result"]["reason"]) == ("finished", "agreed")
    assert ended["result"]["winners"] == [n for n in (0, 1) if totals[n] == min(totals)]
    assert ended["version"] == match["version"] + 1
    assert propose(north, match, FINISH) == ended
    assert ok(north.get("players/me/stats/"))["matches"] == 1
    assert verify(north.get(url(match, "record")).content).result.reason == "agreed"


def test_a_proposal_makes_no_move_stale_and_waits_in_the_inbox(north, south):
    match = play_a_game([north, south], golf(north, south))
    mover, other = (north, south) if match["to_move"] == 0 else (south, north)
    before = mover.get(url(match))
    asked = propose(other, match, FINISH)
    assert (asked["version"], asked["proposal"]["agreed"]) == (match["version"], asked["my_seats"])
    assert propose(other, match, FINISH) == asked
    assert mover.get(url(match), {"If-None-Match": before.headers["ETag"]}).status_code == 200
    assert (needs(mover), needs(other)) == ([("move", True)], [])
    refused(mover.act(match, "proposal", WEEK), 409, "cannot_propose")
    moved = mover.play(mover.play(before.json()))
    assert (moved["proposal"], moved["actions"]) == (asked["proposal"], ["proposal", "resign"])
    assert (needs(mover), needs(other)) == ([("proposal", True)], [("move", False)])
    assert propose(mover, match, FINISH)["result"]["reason"] == "agreed"
    assert needs(mover) == needs(other) == []


@pytest.mark.parametrize("who", [0, 1])
def test_declining_or_withdrawing_ends_it(north, south, who):
    match = singles(north, south)
    propose(north, match, WEEK)
    for _ in range(2):
        ok((north, south)[who].delete(url(match, "proposal")))
        assert north.read(match) == match


def test_a_finish_lapses_with_the_round_and_is_not_accepted_on_other_totals(north, south):
    match = play_a_game([north, south], golf(north, south))
    propose(north, match, FINISH | {"games": 1})
    assert play_a_game([north, south], match)["proposal"] is None
    propose(north, match, FINISH)
    refused(south.act(match, "proposal", FINISH | {"games": 1}), 409, "cannot_propose")


def test_tennis_goes_to_whoever_leads_the_set(north, south):
    match = play_a_game([north, south], singles(north, south))
    propose(north, match, FINISH)
    (games,) = match["table"]["sets"]
    assert propose(south, match, FINISH)["result"]["winners"] == [games.index(1)]


def test_leaving_completes_an_agreement_or_takes_back_a_proposal(north, south, stranger):
    match = golf(north, south, stranger)
    propose(north, match, WEEK)
    propose(south, match, WEEK)
    assert stranger.resign(match)["paused_until"]
    refused(stranger.act(match, "proposal", WEEK | {"days": 1}), 403, "not_seated")
    match = golf(north, south, stranger)
    propose(north, match, WEEK)
    assert north.resign(match)["proposal"] is None


def test_no_turns_time_starts_before_a_pause_ends(north, south):
    match = singles(north, south, turn_seconds=60)
    propose(north, match, WEEK)
    paused = propose(south, match, WEEK)
    until = datetime.fromisoformat(paused["paused_until"])
    assert abs(until - timezone.now() - timedelta(days=7)) < timedelta(minutes=1)
    assert propose(south, match, WEEK) == paused
    moved = north.play(north.read(match))
    for each in (paused, moved):
        assert datetime.fromisoformat(each["deadline"]) == until + timedelta(seconds=60)
    (entry,) = [each for each in north.all(url(match, "moves")) if each["kind"] == "pause"]
    assert (entry["seat"], entry["paused_until"]) == (0, paused["paused_until"])
    assert south.all("inbox/")[0]["paused_until"] == paused["paused_until"]
    Match.objects.update(paused_until=timezone.now())
    after = south.play(south.read(match))
    assert after["paused_until"] is None
    assert datetime.fromisoformat(after["deadline"]) < timezone.now() + timedelta(seconds=61)
    north.resign(match)
    assert verify(north.get(url(match, "record")).content).result


def test_an_acceptance_that_comes_too_late_finds_the_match_over(north, south):
    match = singles(north, south, turn_seconds=60)
    propose(north, match, WEEK)
    Match.objects.update(deadline=timezone.now() - timedelta(seconds=1))
    refused(south.act(match, "proposal", WEEK), 409, "match_not_active")
    assert south.read(match)["result"]["reason"] == "timeout"


def test_a_pause_does_not_make_a_repeated_resignation_take_another_seat(north, south):
    match = south.join(north.create("golf", seats=["me", "me", "open"]))
    propose(north, match, WEEK)
    north.resign(match)
    assert propose(south, match, WEEK)["paused_until"]
    assert len(north.resign(match)["my_seats"]) == 1


def test_what_a_match_does_not_allow(north, south, stranger):
    rated = south.join(north.create(seats=["me", "open"], rated=True, visibility="public"))
    assert "rated" in refused(north.act(rated, "proposal", FINISH), 409, "cannot_propose")["detail"]
    refused(stranger.act(rated, "proposal", WEEK), 403, "not_seated")
    unclocked = north.create()
    assert (
        "clock" in refused(north.act(unclocked, "proposal", WEEK), 409, "cannot_propose")["detail"]
    )
    refused(
        north.act(north.create(seats=["me", "open"]), "proposal", WEEK), 409, "match_not_active"
    )
    for body in ({"kind": "pause"}, WEEK | {"days": 31}, FINISH | {"days": 1}):
        assert list(faults(north.act(rated, "proposal", body))) == ["days"]


def test_the_move_limit_finishes_a_match_on_its_totals(north, monkeypatch):
    match = play_a_game([north], north.create("golf", options=SIX, seats=["me", "easy_bot"]))
    reach_the_move_limit(monkeypatch)
    ended = north.play(match)
    assert (ended["status"], ended["result"]["reason"]) == ("finished", "move_limit")
    assert verify(north.get(url(match, "record")).content).result.reason == "move_limit"


def said(player, match):
    return [(each["seat"], each["kind"]) for each in player.read(match)["reactions"]]


def test_the_latest_reaction_of_each_seat_is_shown_even_after_the_end(north, south):
    match = singles(north, south)
    for player, kind in ((south, "hello"), (north, "hello"), (south, "oops")):
        ok(player.act(match, "reactions", {"kind": kind}), 204)
    assert said(north, match) == [(0, "hello"), (1, "oops")]
    north.play(match)
    south.resign(match)
    ok(south.act(match, "reactions", {"kind": "well_played"}), 204)
    assert said(north, match) == [(0, "hello"), (1, "well_played")]
    assert list(faults(north.act(match, "reactions", {"kind": "you stink"}))) == ["kind"]


def test_a_watcher_sees_no_reaction(north, south, stranger):
    match = singles(north, south, visibility="public")
    ok(north.act(match, "reactions", {"kind": "hello"}), 204)
    assert (said(south, match), said(stranger, match)) == ([(0, "hello")], [])


@pytest.mark.parametrize("how", ["mutes", "blocks", "is blocked"])
def test_a_reaction_does_not_reach_one_who_would_not_have_it(north, south, stranger, how):
    match = golf(north, south, stranger)
    if how == "mutes":
        assert ok(south.patch("players/me/", {"mutes_reactions": True}))["mutes_reactions"]
    else:
        blocker, blocked = (south, north) if how == "blocks" else (north, south)
        ok(blocker.post(f"players/{blocked.id}/block/"), 204)
    ok(north.act(match, "reactions", {"kind": "wow"}), 204)
    assert [said(each, match) for each in (north, south, stranger)] == [
        [(0, "wow")],
        [],
        [(0, "wow")],
    ]


def test_both_are_limited_but_an_answer_is_not(north, south, settings, monkeypatch):
    match = singles(north, south)
    settings.RATE_LIMITS = True
    monkeypatch.setattr("core.limits.Rate.end_of_period", lambda rate: 2**31 - 1)
    for number in range(10):
        propose(north, match, WEEK)
        ok(south.delete(url(match, "proposal")))
        ok(north.act(match, "reactions", {"kind": ("wow", "oops")[number % 2]}), 204)
    refused(north.act(match, "reactions", {"kind": "wow"}), 429, "throttled")
    refused(north.act(match, "proposal", WEEK), 429, "throttled")
    assert south.read(match)["proposal"] is None
    propose(south, match, WEEK)
    assert propose(north, match, WEEK)["paused_until"]
