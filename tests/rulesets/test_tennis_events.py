"""The playthroughs pin the table down. These pin down what clients are told on the way."""

import pytest

from tests.playthroughs import PLAYTHROUGHS
from tests.rulesets.table_top import TableTop, as_json
from tests.support.deals import tennis_deal

SERVE, SMASH, CHALLENGE = {"type": "serve"}, {"type": "smash"}, {"type": "challenge"}
HIGHER = {"type": "call", "direction": "higher"}


def shot(suit):
    return {"type": "winning_shot", "direction": "higher", "suit": suit}


@pytest.mark.parametrize(
    ("piles", "options", "moves", "side", "how"),
    [
        (("AH", ""), {}, [], 0, "ace"),
        (("7H", "3C"), {}, [HIGHER], 0, "wrong_call"),
        (("7H 2C 4C", "7C"), {}, [HIGHER, SMASH], 0, "smash"),
        (("7H 2C 3C", "7C"), {}, [HIGHER, SMASH], 1, "missed_smash"),
        (("7H", "9C"), {"winning_shots": True}, [shot("C")], 1, "winning_shot"),
        (("7H", "7C"), {"winning_shots": True, "challenges": True}, [shot("D")], 0, "net"),
        (("7H", "3C 4C"), {"challenges": True}, [HIGHER, CHALLENGE], 0, "wrong_call"),
        (("7H", "3C"), {"challenges": True}, [HIGHER, {"type": "concede_point"}], 0, "wrong_call"),
        (("7H AH", ""), {"second_serve": True}, [{"type": "second_serve"}], 0, "ace"),
    ],
)
def test_a_point_says_how_it_was_won(piles, options, moves, side, how):
    top = TableTop("tennis", options=options, deal=tennis_deal(*piles))
    for move in [SERVE, *moves]:
        events = top.play(move)
    assert events[-1] == {"type": "point_won", "side": side, "how": how, "points": [1 - side, side]}


def test_a_level_card_puts_the_ball_up_in_the_air():
    top = TableTop("tennis", deal=tennis_deal("7H", "7C"))
    top.play(SERVE)
    assert top.play(HIGHER) == [
        {
            "type": "card_turned",
            "seat": 1,
            "card": "7C",
            "role": "return",
            "against": "7H",
            "value": None,
        },
        {"type": "up_in_the_air", "seat": 0},
    ]


@pytest.mark.parametrize("name", [name for name in PLAYTHROUGHS if name.startswith("tennis")])
def test_events_alone_keep_track_of_the_piles(name):
    """Someone who follows only the events is never wrong about a card that they can place."""
    script = PLAYTHROUGHS[name]
    top = TableTop(**{key: script[key] for key in ("ruleset", "seats", "options", "seed", "deal")})
    piles = [[None] * (52 // top.seats) for _ in range(top.seats)]
    rows = [[] for _ in piles]
    events = as_json(top.step.events) + [
        e for step in script["steps"] for e in top.play(step["move"])
    ]
    placed = 0
    for event in events:
        match event:
            case {"type": "card_turned", "seat": seat, "card": card}:
                expected = piles[seat].pop(0)
                assert expected in (None, card)
                placed += expected is not None
                rows[seat].append(card)
            case {"type": "point_won"}:
                piles = [pile + row for pile, row in zip(piles, rows, strict=True)]
                rows = [[] for _ in piles]
            case {"type": "pile_shuffled", "seat": seat, "reason": "empty_pile"}:
                piles[seat], rows[seat] = [None] * len(rows[seat]), []
            case {"type": "pile_shuffled", "seat": seat}:
                piles[seat] = [None] * len(piles[seat])
    assert [len(pile) for pile in piles] == top.table()["pile_sizes"]
    assert placed or name != "tennis-long-game"


def test_ends_change_after_the_first_third_and_each_odd_game():
    script = PLAYTHROUGHS["tennis-singles"]
    top = TableTop("tennis", seed=script["seed"])
    games = 0
    for step in script["steps"][:-1]:
        before = [sorted(top.state.piles[seat] + top.state.face_up[seat]) for seat in (0, 1)]
        types = [event["type"] for event in top.play(step["move"])]
        games += "game_won" in types
        assert ("ends_changed" in types) == ("game_won" in types and games % 2 == 1)
        if "ends_changed" in types:
            assert [sorted(pile) for pile in top.state.piles] == before[::-1]
    assert games > 12
