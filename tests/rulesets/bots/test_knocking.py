import pytest

from games.rulesets.golf.rules.moves import Knock
from tests.rulesets.table_top import TableTop
from tests.support.deals import golf_deal

LOW, HIGH = "KC AC KD 5C AD 6C", "QC JC TC 9C TD 9D"


@pytest.mark.parametrize(
    ("grids", "stakes", "knocks"),
    [
        (f"{LOW} {HIGH}", {"closer_bonus": 30}, True),
        (f"{HIGH} {LOW}", {"closer_bonus": 30}, False),
        (f"{LOW} KH AH KS 2C AS 3C", {"closer_bonus": 30, "closer_penalty": 50}, False),
    ],
)
def test_the_bot_knocks_only_when_the_stakes_favour_it(grids, stakes, knocks):
    options = {"layout": "six", "knock": True, "opening_flips": 3, **stakes}
    top = TableTop("golf", options=options, deal=golf_deal(f"{grids} 8H"))
    bots = top.rules.bots
    memory = bots.blank_memory(2)
    bots.remember(memory, top.step.events, top.options)
    for position in (0, 1, 2) * 2:
        top.play({"type": "flip", "position": position})
    assert (
        bots.choose(top.rules.turn(top.options, top.state), memory, ["bot"] * top.seats) == Knock()
    ) == knocks
