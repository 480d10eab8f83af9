import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.bots.registry import PLAIN
from games.bots.turn import turn_of
from games.rules.registry import RULESETS
from games.services.progress import MOVE_LIMIT
from tests.rules.table_top import TableTop
from tests.support.setups import SETUPS


@pytest.mark.parametrize("ruleset", RULESETS)
@settings(max_examples=40)
@given(data=st.data(), seed=st.integers(0, 999), random_moves=st.integers(0, 300))
def test_easy_bots_take_over_from_any_position_and_finish(ruleset, data, seed, random_moves):
    seats, options = data.draw(SETUPS[ruleset].seats_and_options)
    top, chance = (
        TableTop(ruleset, seats=seats, options=options, seed=str(seed)),
        random.Random(seed),
    )
    for played in range(MOVE_LIMIT):
        if top.result:
            return
        move = PLAIN[ruleset](turn_of(top.rules, top.options, top.state))
        assert move in top.legal_moves
        top.play(chance.choice(top.legal_moves) if played < random_moves else move)
    pytest.fail("The match did not end.")
