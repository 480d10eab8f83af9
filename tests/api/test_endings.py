"""How long a match may be, how it will end, and why it did."""

import pytest

from games.services.play import progress
from tests.support.agreeing import FINISH, play_a_game, propose
from tests.support.club import faults, ok, url
from tests.support.competing import Cup

KNOCK = {"type": "knock"}
BRIEF = {"layout": "six", "knock": True, "final_turn": False}


def told(match):
    return {name: match[name] for name in ("open_ended", "goal", "ending") if name in match}


def knock_out(player, match):
    while match["status"] == "active":
        match = player.play(match, KNOCK)
    return match


def test_over_18_rounds_cannot_be_rated(north):
    match = {"ruleset": "golf", "seats": ["me", "open"], "rated": True}
    league = {"ruleset": "golf", "name": "League", "format": "league", "rated": True}
    for path, body in (("matches/", match), ("competitions/", league)):
        ok(north.post(path, body | {"options": {"rounds": 18}}), 201)
        refusal = faults(north.post(path, body | {"options": {"rounds": 19}}))
        assert refusal["rated"].endswith(": `rounds` over 18.")
        refusal = faults(north.post(path, body | {"options": {"play_to": 50}}))
        assert refusal["rated"].endswith(": `play_to`.")


@pytest.mark.parametrize(
    ("limit", "ending"),
    [
        (300, "Round 2 was the last, and nobody had reached 300."),
        (10, "A total reached 10 in round 1."),
    ],
)
def test_a_match_to_a_limit_says_how_it_will_end_and_why_it_did(north, limit, ending):
    options = BRIEF | {"play_to": limit, "rounds": 2}
    match = north.create("golf", options=options, seats=["me", "me"], sandbox={"seed": "links"})
    assert told(match) == {"goal": f"Ends when a total reaches {limit}, or after round 2."}
    match = knock_out(north, match)
    assert (told(match), match["result"]["reason"]) == ({"ending": ending}, "played")
    assert ending not in north.get(url(match, "record")).text


def test_nothing_is_said_of_an_end_that_is_obvious(north):
    match = north.create("golf", options=BRIEF | {"rounds": 1}, seats=["me", "me"])
    assert told(match) == told(knock_out(north, match)) == told(north.create()) == {}
    assert told(north.resign(north.create("golf", options={"play_to": 50}))) == {}


def test_round_by_round_is_open_ended_and_so_is_its_rematch(north):
    (golf,) = (each for each in north.all("rulesets/") if each["name"] == "golf")
    (preset,) = (each for each in golf["presets"] if each["open_ended"])
    assert (preset["name"], preset["options"]["rounds"]) == ("round_by_round", 99)
    match = north.create("golf", options=preset["options"] | BRIEF, seats=["me", "me"])
    going = {"open_ended": True, "goal": "Ends when everyone agrees, or after round 99."}
    assert told(match) == going
    ended = propose(north, north.play(north.play(match, KNOCK), KNOCK), FINISH)
    assert told(ended) == {"open_ended": True, "ending": "Finished by agreement after 2 rounds."}
    assert told(north.act(ended, "rematch").json()) == going


def test_a_fixture_of_99_rounds_is_not_open_ended(north, south):
    cup = Cup(north, [north, south], ruleset="golf", options={"rounds": 99}).start()
    assert told(cup.accept(cup.fixtures()[0])) == {}


def test_tennis_counts_games_at_the_move_limit(north, monkeypatch):
    match = play_a_game([north, north], north.create(seats=["me", "me"]))
    monkeypatch.setattr(progress, "MOVE_LIMIT", 0)
    assert told(north.play(match)) == {"ending": "Finished at the limit on moves after 1 game."}
