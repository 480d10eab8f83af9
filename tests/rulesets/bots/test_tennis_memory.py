import pytest

from games.rulesets.registry import RULESETS
from games.rulesets.tennis.bots.memory import chances
from tests.playthroughs import PLAYTHROUGHS
from tests.rulesets.table_top import TableTop


@pytest.mark.parametrize("name", [name for name in PLAYTHROUGHS if name.startswith("tennis")])
def test_the_count_never_rules_out_the_true_card(name):
    script, bots = PLAYTHROUGHS[name], RULESETS["tennis"].bots
    top = TableTop(**{key: script[key] for key in ("ruleset", "seats", "options", "seed", "deal")})
    memory = bots.blank_memory(top.seats)
    for step in script["steps"]:
        bots.remember(memory, top.step.events, top.options)
        for seat, pile in enumerate(top.state.piles):
            for depth in (0, 1, 26):
                likely = chances(memory, seat, depth)
                assert sum(likely.values()) == pytest.approx(1)
                assert depth >= len(pile) or likely[pile[depth]] > 0
                if not memory.unseen:
                    assert set(likely) <= set(pile + top.state.face_up[seat])
        top.play(step["move"])
