"""A match's own rules, in words."""

import pytest

from games.rulesets.registry import RULESETS
from tests.support.club import faults, ok


def rules_of(device, ruleset, **options):
    answer = device.post("rulesets/rules/", {"ruleset": ruleset, "options": options})
    return ok(answer)["paragraphs"]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_anyone_may_send_a_matchs_options_as_they_are(club, north, ruleset):
    options = north.create(ruleset)["options"]
    answer = club.nobody.post("rulesets/rules/", {"ruleset": ruleset, "options": options})
    assert ok(answer)["paragraphs"] == rules_of(north, ruleset)
    assert len(north.all("matches/")) == 1


@pytest.mark.parametrize(
    ("ruleset", "options", "words"),
    [
        ("tennis", {"games_per_set": 1}, "A set takes 1 game. The match takes 2 sets."),
        ("tennis", {"games_per_set": 4}, "4 games and a lead of two, or a tie-break at 4 all."),
        ("tennis", {"tiebreak": False, "sets_to_win": 1}, "of two. The match takes 1 set."),
        ("tennis", {"second_serve": True}, "may turn another, which must stand"),
        ("tennis", {"winning_shots": True}, "also names a suit"),
        ("tennis", {"challenges": True}, "Three times a set"),
        ("golf", {"layout": "six"}, "The middle column is turned up for you. On your turn"),
        ("golf", {"layout": "six", "opening_flips": 2}, "not look. Turn up 2 of them. On"),
        ("golf", {"opening_flips": 2}, "Turn up 2 of them, and if two match"),
        ("golf", {"opening_flips": 0}, "not look. On your turn"),
        ("golf", {"flip_turn": True}, "In place of a draw, you may turn up one"),
        ("golf", {"knock": True}, "you may knock"),
        ("golf", {"flip_after_discard": True}, "though you may leave the last"),
        ("golf", {"final_turn": False}, "The round ends the moment"),
        ("golf", {"reshuffle": True}, "refill an empty stock"),
        ("golf", {"jokers": False}, "King scores 0, ace scores 1, jack scores 10, queen scores 10"),
        ("golf", {"values": {"x": -5, "K": 13}}, "Joker scores −5, king scores 13, ace"),
        ("golf", {"values": {"jh": 0, "10": 1}}, "10, jack of hearts scores 0, 10 scores 1. Any"),
        ("golf", {"keep_negatives": True}, "keeps its value"),
        ("golf", {"block_bonus": 20}, "in a square take 20 off"),
        ("golf", {"closer_bonus": 5}, "everyone else, 5 comes off."),
        ("golf", {"closer_doubles": True, "closer_penalty": 7}, "doubled, and then 7 is added."),
        ("golf", {"rounds": 1}, "after 1 round wins."),
        ("golf", {"play_to": 50}, "once any reaches 50 or after 99 rounds."),
        ("golf", {"rounds": 99}, "once everyone agrees to finish or after 99 rounds."),
    ],
)
def test_an_option_is_told_only_when_it_is_set(club, ruleset, options, words):
    assert words in " ".join(rules_of(club.nobody, ruleset, **options))
    assert words not in " ".join(rules_of(club.nobody, ruleset))


def test_options_that_no_match_could_have_are_refused(club):
    body = {"ruleset": "golf", "options": {"values": {"T": 1, "10": 2}}}
    assert list(faults(club.nobody.post("rulesets/rules/", body))) == ["options.values.10"]
