"""What a grid can be expected to score, with so many turns left to improve it."""

from collections.abc import Sequence
from math import exp
from operator import itemgetter

from games.rulesets.bots import add_up
from games.rulesets.cards import rank_of
from games.rulesets.golf.rules.grid import BLOCKS, LINES, SIZE
from games.rulesets.golf.rules.options import GolfOptions
from games.rulesets.golf.rules.scoring import can_cancel, values_of

Keys = Sequence[str | None]  # Of the cards' values, so mostly ranks. None is face down.

# Checked by play against the plain strategy.
SWAP_RATE = 1.6  # How soon turns get round to each card of the grid.
SWAP_DEPTH = 1.5  # What unlimited turns do for a card, as a multiple of what one offer does.


class Prospects:
    def __init__(self, options: GolfOptions, unseen: dict[str, float], turns: float) -> None:
        self._turns, self._values = turns, values_of(options)
        self._lines = [(itemgetter(*line), line) for line in LINES[options.layout]]
        self._standing: dict[Keys, float] = {}
        self._kept = {key for key, value in self._values.items() if not can_cancel(value, options)}
        self._block_bonus, self._blocks = options.block_bonus, BLOCKS[options.layout]
        self._unseen_ranks: dict[str, float] = {}
        for key, chance in unseen.items():
            self._unseen_ranks[rank_of(key)] = self._unseen_ranks.get(rank_of(key), 0) + chance

        offers = [(self._values[key], chance) for key, chance in unseen.items()]
        average = add_up(value * chance for value, chance in offers)
        swapped = SWAP_DEPTH * (1 - exp(-SWAP_RATE * turns / SIZE[options.layout]))
        self._cost: dict[str | None, float] = {
            key: value
            - swapped * add_up(p * (value - offer) for offer, p in offers if offer < value)
            for key, value in [*self._values.items(), (None, average)]
        }

    def expected_score(self, keys: Keys) -> float:
        costs = [self._cost[key] for key in keys]
        for keys_of, positions in self._lines:
            line = keys_of(keys)
            if line not in self._standing:
                self._standing[line] = 1 - self._chance_to_match(line, has_bonus=False)
            if (standing := self._standing[line]) < 1:
                for position in positions:
                    if keys[position] not in self._kept:
                        costs[position] *= standing
        if self._block_bonus:
            blocks = ([keys[position] for position in block] for block in self._blocks)
            chance = max(self._chance_to_match(block, has_bonus=True) for block in blocks)
            costs.append(-self._block_bonus * chance)
        return add_up(costs)

    def _chance_to_match(self, keys: Keys, *, has_bonus: bool) -> float:
        """That these cards end as one rank. Only a bonus makes that an aim for negative cards."""
        best, ranks = 0.0, [key and rank_of(key) for key in keys]
        for key in keys:
            if key is None or (missing := len(ranks) - ranks.count(rank := rank_of(key))) > 1:
                continue
            if missing == 0:
                return 1.0
            if has_bonus or self._values[key] >= 0:
                # A face-down card is one more chance, at the showdown.
                tries = self._turns + (None in keys)
                best = max(best, 1 - (1 - self._unseen_ranks.get(rank, 0)) ** tries)
        return best
