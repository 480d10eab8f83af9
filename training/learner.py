"""What a round teaches, by TD(lambda), with its luck taken out; and fitting the net to that.

Scores come in pairs: a seat's own, and the average of its rivals'.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from sklearn.neural_network import MLPRegressor

from games.rulesets.golf.bots.grids import Array
from games.rulesets.golf.bots.outlook import Net, Outlook

# Lambda: how much of a lesson comes from later play, and not from the net's next estimate.
HINDSIGHT = 0.7
HIDDEN_UNITS = (64, 32)
REHEARSALS = 10  # Playing costs far more than fitting, so each lesson is studied often.
MOST_REMEMBERED = 400_000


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

    def note_sequel(self, seat: int, outlook: Outlook, sequel: int, *, learns: bool) -> None:
        features = outlook.features
        settled, leeway = (
            each[:, sequel] * features.unit for each in (features.settled, features.leeway)
        )
        if not leeway[0]:
            self._before_showdown[seat] = settled[0]
        if learns:
            inputs = features.of_sequel[:, sequel], features.of_position
            reached = outlook.by_sequel[:, sequel].copy()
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


class Learner:
    def __init__(self, inputs: int, seed: int) -> None:
        self._chance = np.random.default_rng(seed)
        self._model = MLPRegressor(
            hidden_layer_sizes=HIDDEN_UNITS, alpha=1e-3, shuffle=False, random_state=seed
        )
        self._kept = Lesson(
            *(np.zeros((MOST_REMEMBERED, width), np.float32) for width in (inputs, 2, 2))
        )
        self.lessons = 0
        self._model.partial_fit(self._kept.inputs[:200], self._kept.targets[:200])
        self.net = self._latest()

    def study(self, lessons: list[Lesson], progress: float) -> None:
        places = np.arange(self.lessons, self.lessons + len(lessons)) % MOST_REMEMBERED
        for kept, new in zip(self._kept, zip(*lessons, strict=True), strict=True):
            kept[places] = new
        self.lessons += len(lessons)
        # Older lessons are of weaker play.
        recent = min(max(self.lessons // 4, len(lessons)), MOST_REMEMBERED)
        picked = self.lessons - 1 - self._chance.integers(recent, size=REHEARSALS * len(lessons))
        inputs, targets, counts = (each[picked % MOST_REMEMBERED] for each in self._kept)
        targets = np.where(counts, targets, self._model.predict(inputs))
        # Larger batches and a longer average take out the noise as the net settles.
        self._model.set_params(batch_size=int(128 + 900 * progress))
        self._model.partial_fit(inputs, targets)
        share = 0.02 ** min(progress * 1.5, 1)
        pairs = zip(self.net, self._latest(), strict=True)
        self.net = Net(*(old + share * (new - old) for old, new in pairs))

    def _latest(self) -> Net:
        return Net(*(each.copy() for each in self._model.coefs_ + self._model.intercepts_))
