import random
from collections import Counter
from contextlib import suppress

import msgspec
import numpy as np
import pytest

from games.rulesets.bots import best_of
from games.rulesets.golf import GOLF
from games.rulesets.golf.bots import judgement
from games.rulesets.golf.bots.judgement import scores_by_move
from games.rulesets.golf.bots.outlook import Net, outlook_of, trained_net
from games.rulesets.golf.bots.position import position_of
from games.rulesets.golf.bots.reasons import reason_for
from games.rulesets.golf.bots.sequels import Sequels, sequels_for
from games.rulesets.golf.rules.moves import Discard, Draw, Knock, Replace
from tests.rulesets.table_top import TableTop, as_json
from tests.support.deals import golf_deal
from training.contests import mixture

BOTS = GOLF.bots
LOW, HIGH = "KC AC KD 5C AD 6C", "QC JC TC 9C TD 9D"


class Watched(TableTop):
    def __init__(self, **setup):
        super().__init__("golf", **setup)
        self.memory, self.levels = BOTS.blank_memory(self.seats), ["bot"] * self.seats
        BOTS.remember(self.memory, self.step.events, self.options)

    def play(self, move):
        super().play(move)
        BOTS.remember(self.memory, self.step.events, self.options)

    @property
    def turn(self):
        return GOLF.turn(self.options, self.state)

    def advice(self):
        return BOTS.appraise(self.turn, self.memory, self.levels)


def mixed_positions(seeds, *, plain_openings=False):
    """The same table each time, as the bot plays it on with a few slips."""
    for seed in seeds:
        chance = random.Random(seed)
        options = as_json(mixture(chance)) | {"rounds": 1}
        if plain_openings and seed % 2:
            options |= {"block_bonus": 0, "values": {}, "opening_flips": 3}
        top = Watched(seats=2 + seed % 3, options=options, seed=str(seed))
        while not top.result:
            yield top, (advice := top.advice())
            top.play((chance.choice(advice) if chance.random() < 0.05 else best_of(advice)).move)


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
    top = Watched(options=options, deal=golf_deal(f"{grids} 8H"))
    for position in (0, 1, 2) * 2:
        top.play({"type": "flip", "position": position})
    assert (best_of(top.advice()).move == Knock()) == knocks


def test_advice_says_what_each_move_does():
    deal = golf_deal("2C 7C 3C 4C 9C 6C 2S 3S 4S 5S 6S 8S 7D")
    top = Watched(options={"layout": "six"}, deal=deal)
    best = best_of(top.advice())
    assert best.move == Draw("discard")
    assert best.reason.text == "completes a column of 7s"
    top.play(best.move)
    reasons = {each.move: as_json(each.reason) for each in top.advice()}
    assert reasons[Replace(4)] == {"code": "completes_line", "text": "completes a column of 7s"}
    assert reasons[Replace(0)]["code"] == "replaces_unknown"
    assert reasons[Replace(1)]["code"] == "swaps_card"


def holding_a_seven():
    """The next seat could complete a column with it."""
    deal = golf_deal("2C 7C 3C 4C 9C 6C 2S 7S 4S 5S 6S 8S KD 7D")
    top = Watched(options={"layout": "six"}, deal=deal)
    top.play(Draw("stock"))
    return top


def code_for(top, move):
    return reason_for(move, top.turn, place_for_discard=0).code


def test_a_card_is_not_withheld_by_discarding_its_twin():
    top = holding_a_seven()
    assert (code_for(top, Replace(0)), code_for(top, Replace(1))) == ("withholds", "swaps_card")


def test_nothing_is_given_or_withheld_when_the_stock_ends_the_round():
    top = holding_a_seven()
    assert code_for(top, Discard()) == "gives_line"
    top.state.stock.clear()
    assert (code_for(top, Replace(0)), code_for(top, Discard())) == ("replaces_unknown", "discards")


def test_a_card_that_is_cancelled_saves_nothing_when_replaced():
    deal = golf_deal("2C 7C 3C 4C 7H 6C 2S 3S 4S 5S 6S 8S 7D")
    top = Watched(options={"layout": "six", "values": {"7D": 0}}, deal=deal)
    top.play(Draw("discard"))
    assert code_for(top, Replace(1)) == "swaps_card"


def test_every_reason_fits_a_phone():
    texts = {each.reason.text for _, advice in mixed_positions(range(12)) for each in advice}
    assert max(map(len, texts)) <= 66


def test_a_preferred_move_with_a_worse_number_names_the_trade():
    codes = Counter()
    for _, advice in mixed_positions(range(12)):
        best = best_of(advice)
        is_worse = any(each.odds.expected_score < best.odds.expected_score for each in advice)
        trails = any(each.odds.expected_lead > best.odds.expected_lead for each in advice)
        assert (best.reason.code in ("hinders_others", "keeps_moving")) == (is_worse or trails)
        assert (best.reason.code == "keeps_moving") == trails
        codes[best.reason.code] += 1
    assert codes["hinders_others"] > 10


def test_once_nothing_can_change_a_score_the_odds_are_that_score():
    """So the features count values, lines and blocks as the rules do."""
    checked = 0
    for top, advice in mixed_positions(range(30)):
        seat, face_down = top.state.to_move, top.state.face_down[top.state.to_move]
        if top.state.closer is not None and top.state.phase == "place" and len(face_down) == 1:
            move = Replace(*face_down)
            after = GOLF.play(top.state, move).state
            while after.to_move is not None:
                after = GOLF.play(after, GOLF.legal_moves(after)[0]).state
            (said,) = (each.odds.expected_score for each in advice if each.move == move)
            assert said == after.scores[0][seat]
            checked += 1
    assert checked >= 3


def test_no_short_cut_changes_a_judgement():
    """Mirrored flips are judged once, and a discard's places along with its draw."""
    saved = Counter()
    for top, advice in mixed_positions(range(12), plain_openings=True):
        turn, phase = top.turn, top.state.phase
        if phase in ("flip", "place"):
            every_place = range(len(top.state.grids[0])) if phase == "flip" else ()
            in_full = Sequels(top.options.layout, top.seats, phase, False, every_place)
            position = position_of(turn, top.memory, top.levels)
            outlook = outlook_of(position, in_full, trained_net(in_full.layout))
            leads = np.array([theirs - own for own, theirs in scores_by_move(turn, outlook)])
            np.testing.assert_allclose([each.worth for each in advice], leads, atol=1e-4)
            worths = np.array(BOTS.weigh(turn, top.memory, top.levels))
            np.testing.assert_allclose(worths - worths[0], leads - leads[0], atol=2e-4)
            saved["flips"] += sequels_for(turn).count < in_full.count
            saved["places"] += top.state.drawn_from == "discard"
    assert min(saved.values()) > 10


def test_the_net_is_not_run_again_to_place_the_discard(monkeypatch):
    top = Watched(options={"layout": "six"}, deal=golf_deal(f"{LOW} {HIGH} KH"))
    BOTS.weigh(top.turn, top.memory, top.levels)
    top.play(Draw("discard"))
    monkeypatch.setattr(Net, "opinion", None)
    assert len(BOTS.weigh(top.turn, top.memory, top.levels)) == 6


@pytest.mark.parametrize("layout", ["nine", "six"])
def test_routine_moves_are_made_without_the_net_and_it_agrees_with_them(layout, monkeypatch):
    top, losses, draws = Watched(options={"layout": layout, "rounds": 5}), [], 0
    while not top.result:
        advice = top.advice()
        draws += top.state.phase == "draw"
        with monkeypatch.context() as patch, suppress(TypeError):
            patch.setattr(judgement, "_outlook", None)
            assert BOTS.choose(top.turn, top.memory, top.levels) == best_of(advice).move
            leads = [each.odds.expected_lead for each in advice]
            losses.append(max(leads) - best_of(advice).odds.expected_lead)
        top.play(best_of(advice).move)
    assert len(losses) > draws / 2
    assert sum(losses) < 0.1


@pytest.mark.parametrize(("layout", "least"), [("nine", 2), ("six", 0.5)])
def test_a_person_is_judged_by_how_they_have_played(layout, least):
    """The bot expects to lead a plain player by more."""

    def first_lead(level):
        top = Watched(options={"layout": layout}, seed="judged")
        while top.state.game < 9:
            top.play(BOTS.choose(top.turn, top.memory, ["bot", level]))
        top.levels = ["bot", None]
        return best_of(top.advice()).odds.expected_lead

    assert first_lead("easy_bot") > first_lead("bot") + least


def test_the_memory_that_0_1_0_stored_plays_on():
    top = Watched(options={"rounds": 2})
    for _ in range(20):
        top.play(BOTS.plain(top.turn))
    stored = {"discards": top.memory.discards, "turns_since_stock": top.memory.turns_since_stock}
    top.memory, top.levels = msgspec.convert(stored, BOTS.memory_type), [None, "bot"]
    while not top.result:
        top.play(BOTS.choose(top.turn, top.memory, top.levels))
    assert top.memory.habits[0].draws > 0
