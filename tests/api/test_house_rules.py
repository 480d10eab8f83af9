import pytest

from games.records.verify import verify
from tests.support.club import ok, url
from tests.support.playing import finish

KNOCKING = {"layout": "six", "rounds": 1, "knock": True}


def test_values_are_stored_under_their_standard_keys(north):
    match = north.create("golf", options={"values": {"jh": 0, "10": 1, "10s": 2, "x": -5}})
    assert match["options"]["values"] == {"JH": 0, "T": 1, "TS": 2, "X": -5}


@pytest.mark.parametrize(
    ("options", "rounds"), [({}, 9), ({"play_to": 50}, 99), ({"play_to": 50, "rounds": 9}, 9)]
)
def test_a_limit_makes_the_match_longer_by_default(north, options, rounds):
    assert north.create("golf", options=options)["options"]["rounds"] == rounds


def test_each_preset_can_be_sent_back_as_it_is(north):
    (golf,) = (each for each in north.all("rulesets/") if each["name"] == "golf")
    assert [each["name"] for each in golf["presets"] if each["ratable"]] == ["standard", "quick"]
    for preset in golf["presets"]:
        match = north.create("golf", options=preset["options"], seats=["me"] * 8)
        assert match["options"] == preset["options"] | {"decks": 2}


@pytest.mark.parametrize("stakes", [{}, {"closer_bonus": 5, "closer_penalty": 10}])
def test_a_knock_is_logged_told_and_counted(north, south, admin_client, stakes):
    match = south.join(north.create("golf", options=KNOCKING | stakes, seats=["me", "open"]))
    match = finish(north.play(north.read(match), {"type": "knock"}), north, south)
    assert [card["role"] for card in north.all(url(match, "cards"))].count("knock") == 4
    assert verify(north.get(url(match, "record")).content).result
    (game,) = north.all(url(match, "games"))
    assert len(game["score"]["adjustments"]) == bool(stakes)
    story = admin_client.get(f"/admin/games/match/{match['id']}/change/").text
    assert ("knocks" in story, "the lowest score" in story) == (True, bool(stakes))
    found = ok(north.get(f"players/{north.id}/stats/", ruleset="golf"))
    assert (found["knocks"], found["rounds"], found["rounds_closed"]) == (1, 1, 1)
    usual = None if stakes else game["score"]["scores"][0]
    assert found["best_round_six"] == found["average_round_six"] == usual
