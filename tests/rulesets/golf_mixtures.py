"""Seeded mixtures of Golf's options, played by bots and at random."""

import random
from collections import Counter

from games.rulesets.cards import ORDERED_DECK, RANKS
from games.services.progress import MOVE_LIMIT
from tests.rulesets.table_top import TableTop
from tests.support.setups import SETUPS

SWITCHES = ("jokers", "flip_after_discard", "reshuffle", "final_turn", "flip_turn", "knock")
SWITCHES += ("keep_negatives", "closer_doubles")
AMOUNTS = ("block_bonus", "closer_bonus", "closer_penalty")


def mixture(chance):
    keys = chance.sample([*RANKS, "X"], chance.randrange(4))
    keys += chance.sample(ORDERED_DECK, chance.randrange(4))
    return {
        "layout": chance.choice(["nine", "six"]),
        "rounds": 2,
        "values": {key: chance.randint(-25, 25) for key in keys},
        "opening_flips": chance.choice([None, 0, 1, 2, 3]),
        "play_to": chance.choice([None, chance.randint(10, 80)]),
        **{name: chance.random() < 0.5 for name in SWITCHES},
        **{name: chance.choice([0, chance.randint(1, 50)]) for name in AMOUNTS},
    }


def check_mixture(seed):
    chance, seats, golf = random.Random(seed), 2 + seed % 7, SETUPS["golf"]
    setup = {"seats": seats, "options": mixture(chance), "seed": str(seed)}
    top, again = TableTop("golf", **setup), TableTop("golf", **setup)
    bots, deck = top.rules.bots, sorted(golf.deck_of(top.options))
    memory = bots.blank_memory(seats)
    players = [
        lambda turn: bots.choose(turn, memory, ["bot"] * top.seats),
        bots.plain,
        lambda turn: chance.choice(turn.legal_moves),
    ]
    seated = [chance.choice(players) for _ in range(seats)]
    shown = list(top.step.cards)
    for _ in range(MOVE_LIMIT):
        state = top.state
        assert sorted(golf.cards_in(state)) == deck
        assert again.step == top.step
        if state.to_move is None:
            return
        public = Counter(each.card for each in shown if each.game == state.game)
        if not state.refills:
            assert public + Counter(golf.unseen(state, None, None)) == Counter(deck)
        assert {card for grid in top.table()["grids"] for card in grid} <= {None, *public}
        bots.remember(memory, top.step.events, top.options)
        move = seated[state.to_move](top.rules.turn(top.options, state))
        top.play(move)
        again.play(move)
        shown += top.step.cards
        if score := top.step.score:
            for seat, points in enumerate(score.points):
                changes = [each.points for each in score.adjustments if each.seat == seat]
                assert sum(points) + sum(changes) == score.scores[seat]
    raise AssertionError("The match did not end.")
