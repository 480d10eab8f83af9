"""Mixtures of house rules, for measuring, training and testing the bots."""

from games.rulesets.cards import ORDERED_DECK, RANKS
from games.rulesets.contests import Chance
from games.rulesets.golf.rules.grid import Layout
from games.rulesets.golf.rules.options import GolfOptions

_LAYOUTS: tuple[Layout, ...] = ("nine", "six")


def mixture(chance: Chance) -> GolfOptions:
    """Options that suit any number of seats. They are not yet settled."""

    def switch() -> bool:
        return chance.random() < 0.5

    def amount() -> int:
        return chance.choice([0, chance.randint(1, 50)])

    revalued = chance.sample([*RANKS, "X"], chance.randint(0, 3))
    revalued += chance.sample(ORDERED_DECK, chance.randint(0, 3))
    return GolfOptions(
        layout=chance.choice(_LAYOUTS),
        values={key: chance.randint(-25, 25) for key in revalued},
        opening_flips=chance.choice([None, 0, 1, 2, 3]),
        play_to=chance.choice([None, chance.randint(10, 80)]),
        jokers=switch(),
        flip_after_discard=switch(),
        reshuffle=switch(),
        final_turn=switch(),
        flip_turn=switch(),
        knock=switch(),
        keep_negatives=switch(),
        closer_doubles=switch(),
        block_bonus=amount(),
        closer_bonus=amount(),
        closer_penalty=amount(),
    )
