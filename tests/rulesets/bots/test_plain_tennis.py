import pytest

from games.rulesets.registry import RULESETS
from tests.rulesets.table_top import TableTop, as_json
from tests.support.deals import tennis_deal


def choice(top):
    return as_json(RULESETS["tennis"].bots.plain(top.rules.turn(top.options, top.state)))


@pytest.mark.parametrize(
    ("ball", "direction"), [("2H", "higher"), ("7H", "higher"), ("8H", "lower"), ("KH", "lower")]
)
def test_it_calls_higher_below_eight_and_tries_no_winning_shot(ball, direction):
    top = TableTop("tennis", options={"winning_shots": True}, deal=tennis_deal(ball, ""))
    top.play({"type": "serve"})
    assert choice(top) == {"type": "call", "direction": direction}


def test_it_accepts_its_serve_and_challenges_a_wrong_call():
    options = {"second_serve": True, "challenges": True}
    top = TableTop("tennis", options=options, deal=tennis_deal("3H", "2C"))
    played = []
    for _ in range(4):
        played.append(choice(top)["type"])
        top.play(choice(top))
    assert played == ["serve", "accept_serve", "call", "challenge"]
