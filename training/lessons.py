"""What a round teaches, by TD(lambda), with as much of the luck taken out as can be told.

Scores come in pairs: a seat's own, and the average of its rivals'.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from games.rulesets.golf.bots.grids import Array
from games.rulesets.golf.bots.outlook import Outlook

# Lambda: how much of a lesson comes from later play, and not from the net's next estimate.
HINDSIGHT = 0.7


class Lesson(NamedTuple):
    inputs: Array
    targets: Array
    counts: Array  # Whether each target does.


@dataclass(slots=True)
class _Decision:
    foreseen: Array  # Of the best move, before any draw or flip.
    reached: Array  # Of the grid that came of it.
    inputs: Array
    settled: Array
    leeway: Array
    rivals_luck: Array  # What their draws did to the scores, before the seat's next decision.


class Round:
    def __init__(self, seats: int) -> None:
        self._decisions: list[list[_Decision]] = [[] for _ in range(seats)]
        self._before_showdown: dict[int, float] = {}
        self._foreseen = np.zeros(2)

    def begin_turn(self, foreseen: Sequence[float]) -> None:
        self._foreseen = np.array(foreseen)

    def note_luck(self, seat: int, before: Sequence[float], after: Sequence[float]) -> None:
        """How far the card that a seat drew moved its outlook."""
        own, theirs = after[0] - before[0], after[1] - before[1]
        rivals = len(self._decisions) - 1
        for other, decisions in enumerate(self._decisions):
            if decisions and other != seat:
                decisions[-1].rivals_luck += theirs, (own + (rivals - 1) * theirs) / rivals

    def note_sequel(
        self, seat: int, outlook: Outlook, at: tuple[int, int], *, learns: bool
    ) -> None:
        features, (sequel, column) = outlook.features, at
        unit = features.unit[column]
        settled, leeway = (
            each[:, sequel, column] * unit for each in (features.settled, features.leeway)
        )
        if not leeway[0]:
            self._before_showdown[seat] = settled[0]
        if learns:
            inputs = features.of_sequel[:, sequel, column], features.of_position[:, column]
            reached = outlook.by_sequel[:, sequel, column].copy()
            self._decisions[seat].append(
                _Decision(
                    self._foreseen, reached, np.concatenate(inputs), settled, leeway, np.zeros(2)
                )
            )

    def lessons(self, scores: Sequence[int]) -> Iterator[Lesson]:
        fair = [self._before_showdown.get(seat, score) for seat, score in enumerate(scores)]
        for own, decisions in zip(fair, self._decisions, strict=True):
            outcome = np.array([own, (sum(fair) - own) / (len(fair) - 1)])
            for each in reversed(decisions):
                outcome -= each.rivals_luck
                counts = each.leeway > 0
                yield Lesson(
                    each.inputs, (outcome - each.settled) / np.where(counts, each.leeway, 1), counts
                )
                outcome = each.foreseen + HINDSIGHT * (outcome - each.reached)
