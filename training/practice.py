"""Many tables at once, so that the net judges their positions in batches."""

from collections import defaultdict
from random import Random
from typing import get_args

import numpy as np
from tqdm import tqdm

from games.rulesets.golf.bots.features import features_of
from games.rulesets.golf.bots.outlook import Net, outlook_of
from games.rulesets.golf.bots.sequels import Sequels
from games.rulesets.golf.rules.grid import Layout
from training.learner import Learner
from training.lessons import Lesson
from training.table import Table

TABLES = 600
BATCH = 48  # More would not fit in a processor's cache.
LESSONS_IN_A_SITTING = 3000
CURIOSITY = 0.04  # The share of moves made at random, at first.


def train(layout: Layout, *, lessons: int, seed: int) -> Net:
    chance = Random(f"{layout}-{seed}")
    fresh: list[Lesson] = []
    tables = [Table(layout, chance, fresh) for _ in range(TABLES)]
    learner = Learner(_count_inputs(tables[0]), seed)
    line = get_args(Layout).index(layout)
    with tqdm(desc=layout, total=lessons, unit_scale=True, position=line, mininterval=10) as bar:
        while (progress := learner.lessons / lessons) < 1:
            waiting: dict[Sequels, list[Table]] = defaultdict(list)
            for number in range(TABLES):
                while not (sequels := tables[number].advance()):
                    tables[number] = Table(layout, chance, fresh)
                waiting[sequels].append(tables[number])
            for sequels, alike in waiting.items():
                _decide(alike, sequels, learner.net, CURIOSITY * max(1 - progress * 1.3, 0.05))
            if len(fresh) >= LESSONS_IN_A_SITTING:
                learner.study(fresh, progress)
                bar.update(len(fresh))
                fresh.clear()
    return learner.net


def _decide(tables: list[Table], sequels: Sequels, net: Net, curiosity: float) -> None:
    size = BATCH * max(150 // sequels.count, 1)
    for start in range(0, len(tables), size):
        batch = tables[start : start + size]
        outlook = outlook_of([table.position for table in batch], sequels, net)
        for column, table in enumerate(batch):
            table.decide(outlook, column, curiosity)


def _count_inputs(table: Table) -> int:
    sequels = table.advance()
    assert sequels
    features = features_of([table.position], sequels, np.float32)
    return len(features.of_sequel) + len(features.of_position)
