"""What holds for any game, under any options, whatever is played."""

import random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.rulesets.protocol import IllegalMove
from games.rulesets.registry import FAMILIES, RULESETS, union_of
from games.services.progress import MOVE_LIMIT
from tests.rulesets.table_top import TableTop
from tests.support.setups import SETUPS


@pytest.mark.parametrize("ruleset", RULESETS)
@settings(max_examples=40)
@given(data=st.data(), seed=st.text(max_size=8))
def test_random_play_keeps_the_invariants(ruleset, data, seed):
    setups, chance = SETUPS[ruleset], random.Random(seed)
    seats, options = data.draw(setups.seats_and_options)
    top = TableTop(ruleset, seats=seats, options=options, seed=seed)
    every_move = msgspec.convert(setups.every_move, list[union_of(top.rules.move_types)])
    deck = sorted(setups.deck_of(top.options))

    for _ in range(MOVE_LIMIT):
        state, legal = top.state, top.legal_moves
        stored = msgspec.json.encode(state)
        assert sorted(setups.cards_in(state)) == deck
        assert top.rules.load_state(stored) == state
        assert bool(legal) == (state.to_move is not None)

        accepted = []
        for move in every_move:
            try:
                top.rules.play(state, move)
            except IllegalMove:
                continue
            accepted.append(move)
        assert sorted(map(repr, accepted)) == sorted(map(repr, legal))
        assert msgspec.json.encode(state) == stored, "Playing changed the state it was given."

        if not legal:
            break
        top.play(chance.choice(legal))
        assert all(type(event) in top.rules.event_types for event in top.step.events)
        assert bool(top.step.score) == (top.state.game > state.game or top.state.to_move is None)
    else:
        pytest.fail("The match did not end.")
    assert top.result.winners
    assert top.result.reason == "played"


def test_no_two_games_use_the_same_name():
    members = [member for family in FAMILIES.values() for member in family]
    assert len({member.__name__ for member in members}) == len(members)
    for family in FAMILIES.values():
        assert len({member.__struct_config__.tag for member in family}) == len(family)
