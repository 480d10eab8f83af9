"""What each move can be expected to lead to, by a small neural net."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from games.rulesets.golf.bots.features import Features, features_of
from games.rulesets.golf.bots.grids import Array, at_least_0
from games.rulesets.golf.bots.position import Position
from games.rulesets.golf.bots.sequels import Sequels
from games.rulesets.golf.rules.options import Layout


class Net(NamedTuple):
    """Two layers of rectified units. It gives what the rest of the round adds to `settled`."""

    first: Array
    second: Array
    last: Array
    first_bias: Array
    second_bias: Array
    last_bias: Array

    def opinion(self, features: Features) -> Array:
        inputs = len(features.of_sequel)
        hidden = features.of_sequel.T.dot(self.first[:inputs])
        hidden += features.of_position.dot(self.first[inputs:]) + self.first_bias
        hidden = at_least_0(hidden).dot(self.second)
        hidden += self.second_bias
        outputs: Array = self.last.T.dot(at_least_0(hidden).T) + self.last_bias[:, None]
        return outputs


class Outlook(NamedTuple):
    """Scores are in points, for the seat and for its rivals on average."""

    by_move: list[list[float]]  # In the order of `Sequels.row_of`.
    by_sequel: Array
    sequels: Sequels
    features: Features


@cache
def trained_net(layout: Layout) -> Net:
    with files(__package__).joinpath(f"{layout}.npz").open("rb") as stored:
        # In double precision, the order in which a processor adds is lost in the rounding.
        return Net(**{name: array.astype(np.float64) for name, array in np.load(stored).items()})


def outlook_of(position: Position, sequels: Sequels, net: Net) -> Outlook:
    features = features_of(position, sequels)
    scores = (features.settled + features.leeway * net.opinion(features)) * features.unit
    by_move, start = [], 0
    for moves, ranks, picks in sequels.forks:
        end = start + moves * ranks * picks
        reached = scores[:, start:end]
        if picks > 1:
            picked = (reached[1] - reached[0]).reshape(-1, picks).argmax(1)
            reached = reached.take(picked + np.arange(0, end - start, picks), 1)
        if ranks > 1:
            reached = reached.reshape(2, moves, ranks).dot(features.unseen)
        by_move += reached.T.tolist()
        start = end
    return Outlook(by_move, scores, sequels, features)
