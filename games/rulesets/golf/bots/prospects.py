"""What a grid can be expected to score, with so many turns left to improve it."""

from collections.abc import Sequence
from math import exp
from operator import itemgetter

from games.rulesets.bots import add_up
from games.rulesets.golf.rules.grid import LINES, SIZE
from games.rulesets.golf.rules.options import GolfOptions
from games.rulesets.golf.rules.scoring import values_of

Ranks = Sequence[str | None]  # None is face down.

# Checked by play against the plain strategy.
SWAP_RATE = 1.6  # How soon turns get round to each card of the grid.
SWAP_DEPTH = 1.5  # What unlimited turns do for a card, as a multiple of what one offer does.


class Prospects:
    def __init__(self, options: GolfOptions, unseen: dict[str, float], turns: float) -> None:
        self._unseen, self._turns, self._values = unseen, turns, values_of(options)
        lines = LINES[options.layout]
        self._lines = [(itemgetter(*line), line) for line in lines]
        self._standing: dict[Ranks, float] = {}

        offers = [(self._values[rank], chance) for rank, chance in unseen.items()]
        average = add_up(value * chance for value, chance in offers)
        swapped = SWAP_DEPTH * (1 - exp(-SWAP_RATE * turns / SIZE[options.layout]))
        self._cost: dict[str | None, float] = {
            rank: value
            - swapped * add_up(p * (value - offer) for offer, p in offers if offer < value)
            for rank, value in [*self._values.items(), (None, average)]
        }

    def expected_score(self, ranks: Ranks) -> float:
        costs = [self._cost[rank] for rank in ranks]
        for ranks_of, positions in self._lines:
            line = ranks_of(ranks)
            if line not in self._standing:
                self._standing[line] = 1 - self._chance_to_cancel(line)
            if (standing := self._standing[line]) < 1:
                for position in positions:
                    costs[position] *= standing
        return add_up(costs)

    def _chance_to_cancel(self, line: Ranks) -> float:
        best = 0.0
        for rank in line:
            if rank is None or (missing := len(line) - line.count(rank)) > 1:
                continue
            if missing == 0:
                return 1.0
            if self._values[rank] >= 0:
                # A face-down card is one more chance, at the showdown.
                tries = self._turns + (None in line)
                best = max(best, 1 - (1 - self._unseen.get(rank, 0)) ** tries)
        return best
