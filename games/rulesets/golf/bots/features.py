"""The net's inputs, for play and for training alike.

The constants only bring each input near the range of -1 to 1. After any change, `make train`.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from games.rulesets.golf.bots.grids import Array, Grids, size_up
from games.rulesets.golf.bots.position import RANK_COUNT, Facts, Position
from games.rulesets.golf.bots.sequels import Sequels

_RANKS = np.arange(RANK_COUNT)[:, None, None]


class Features(NamedTuple):
    """Arrays end in the axes of the sequel, if they depend on it, and of the position."""

    of_sequel: Array
    of_position: Array
    # For the seat and for its rivals on average: the score if the round ended here, and how much
    # the net's opinion of the rest counts. Once nothing can change, it counts for nothing.
    settled: Array
    leeway: Array
    unit: Array
    unseen: Array  # The chance of each rank.


def features_of(positions: Sequence[Position], sequels: Sequels, dtype: DTypeLike) -> Features:
    columns = list(zip(*positions, strict=True))
    ranks = np.array(columns[0]).T
    values, counts, numbers, who = (np.array(each, dtype).T for each in columns[1:])
    facts, count = Facts(*numbers), sequels.count
    one_card = 1 / counts.sum(0)
    unseen, by_rank = counts * one_card, values[:RANK_COUNT]

    cells = ranks.astype(np.int8).take(sequels.cells, 0)
    chances = _by_card(unseen, one_card * 0, ranks).take(sequels.cells, 0)
    chances = np.maximum(chances - (cells == sequels.turned_up) * one_card, 0)
    pairing = (unseen * np.maximum(unseen - one_card, 0) * by_rank).sum(0)
    grids = size_up(sequels.layout, cells, values.take(sequels.cells, 0), chances, pairing, facts)
    own, theirs = grids.settled[:count], grids.settled[count:]
    their_mean = theirs.sum(0) / len(theirs)

    is_open = facts.is_closed == 0
    closes = ((grids.face_down[:count] == 0) | sequels.knocks) & is_open
    stock = facts.stock - sequels.uses_stock
    plays_on = ~closes & is_open & (stock > 0)
    rivals_play = plays_on | ((closes * facts.final_turn + facts.last_turns) * stock > 0)
    laps = stock / sequels.seats

    gifts = _gifts(grids, cells, count, by_rank, facts)
    given = _by_card(gifts, (gifts * unseen).sum(1), ranks).take(sequels.discard, 1) * rivals_play
    own_stake, their_stake, margin = _stakes(grids, count, facts)
    of_sequel = [
        closes,
        plays_on,
        rivals_play,
        sequels.throws_away * facts.flip_after_discard,
        np.minimum(laps, 24) / 10,
        np.minimum(laps, 4) / 2,
        np.minimum(laps, 1),
        margin,
        own_stake,
        own_stake * closes,
        their_stake,
        their_stake * facts.is_closed,
    ]
    of_position = [
        one_card * 0 + 1 / len(theirs),
        (unseen * np.maximum(facts.mean - by_rank, 0)).sum(0),
        one_card * 20,
        grids.settled[count] / 4,
        grids.face_down[count] / 4,
        theirs.min(0) / 4,
        grids.face_down[count:].min(0) / 4,
        facts.mean,
        facts.is_opening,
        facts.is_closed,
        facts.last_turns,
        facts.final_turn,
        facts.flip_after_discard,
        facts.flip_turn,
        facts.knock,
        facts.keep_negatives,
        facts.closer_doubles,
        facts.block_bonus / 6,
        facts.closer_bonus / 6,
        facts.closer_penalty / 6,
    ]
    stakes = facts.closer_bonus + facts.closer_penalty + 4 * facts.closer_doubles
    has_stakes = stakes > 0
    leeway = [plays_on | (closes & has_stakes), rivals_play | (~is_open & has_stakes)]
    return Features(
        np.concatenate([grids.features[:, :count], given, of_sequel], dtype=dtype),
        np.concatenate([grids.features[:, count:].sum(1) / len(theirs), who, of_position]),
        np.array([own, own * 0 + their_mean]),
        # High stakes make large errors, which would drown what other matches teach.
        np.array(leeway) * (1 + (stakes + facts.block_bonus / 2) / 6),
        facts.unit,
        unseen,
    )


def _by_card(by_rank: Array, if_face_down: Array, ranks: Array) -> Array:
    table = np.concatenate([by_rank, if_face_down[..., None, :]], -2)
    return table[..., ranks, np.arange(ranks.shape[1])]


def _gifts(
    grids: Grids, cells: Array, following: int, by_rank: Array, facts: Facts[Array]
) -> Array:
    """What a discard of each rank would do for the next seat."""
    wanted, gains = (
        each[:, :, following].reshape(-1, by_rank.shape[1]) for each in (grids.wanted, grids.gains)
    )
    below = facts.mean - by_rank
    line = ((wanted == _RANKS) * gains).max(1)
    swap = np.maximum(below + np.maximum(grids.worst[following], 0), 0)
    pair = ((cells[:, following] == _RANKS) * grids.room[:, following]).max(1)
    return np.array([np.maximum(below, 0), swap, np.maximum(line - swap, 0), pair])


def _stakes(grids: Grids, count: int, facts: Facts[Array]) -> tuple[Array, Array, Array]:
    """Roughly what closing would add for the seat, and for the closer or else the best rival."""
    own, theirs = grids.settled[:count], grids.settled[count:]
    rival = np.where(facts.is_closed, facts.closer.astype(int), theirs.argmin(0))
    chosen = count + rival, np.arange(len(rival))
    best = grids.settled[chosen]
    lead = best - own
    doubt = grids.face_down[:count] + (grids.face_down[chosen] + 0.3)
    margin = lead / np.sqrt(lead * lead + 2 * doubt)

    def stake(score: Array, chance_lowest: Array) -> Array:
        loss = facts.closer_penalty + facts.closer_doubles * np.maximum(score, 0)
        expected: Array = loss - chance_lowest * (loss + facts.closer_bonus)
        return expected / 4

    return stake(own, (1 + margin) / 2), stake(best, (1 - margin) / 2), margin
