"""Fitting the net to lessons."""

import numpy as np
from sklearn.neural_network import MLPRegressor

from games.rulesets.golf.bots.outlook import Net
from training.lessons import Lesson

HIDDEN_UNITS = (64, 32)
REHEARSALS = 10  # Playing costs far more than fitting, so each lesson is studied often.
MOST_REMEMBERED = 400_000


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
