"""The net's inputs, for play and for training alike.

The constants only bring each input near the range of -1 to 1. After any change, `make train`.
"""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from games.rulesets.bots import add_up
from games.rulesets.golf.bots.grids import Array, Grids, at_least_0, size_up
from games.rulesets.golf.bots.position import FACE_DOWN, Facts, Position
from games.rulesets.golf.bots.sequels import MANNERS, Sequels


class Features(NamedTuple):
    """Arrays end in the axis of the sequel, if they depend on it."""

    of_sequel: Array
    of_position: Array
    # For the seat and for its rivals on average: the score if the round ended here, and how much
    # the net's opinion of the rest counts. Once nothing can change, it counts for nothing.
    settled: Array
    leeway: Array
    unit: float
    unseen: Array  # The chance of each rank.


def features_of(position: Position, sequels: Sequels) -> Features:
    facts, count, rivals = position.facts, sequels.count, sequels.seats - 1
    ranks, values = np.frombuffer(position.ranks, np.uint8), np.frombuffer(position.values)
    one_card = 1 / sum(position.unseen)
    by_rank = np.array((*position.unseen, 0), float) * one_card  # The last is for a face-down card.
    unseen = by_rank[:FACE_DOWN]

    cells = ranks.take(sequels.cells)
    chances = by_rank.take(ranks).take(sequels.cells)
    if sequels.turns_up:
        chances = at_least_0(chances - (cells == sequels.turned_up).astype(float) * one_card)
    pairing = 0.0
    if sequels.layout == "six":
        pairing = (unseen * at_least_0(unseen - one_card) * values[:FACE_DOWN]).sum()
    grids = size_up(sequels.layout, cells, values.take(sequels.cells), chances, pairing, facts)
    theirs, their_down = grids.settled[count:].tolist(), grids.face_down[count:].tolist()

    stakes = facts.closer_bonus + facts.closer_penalty + 4 * facts.closer_doubles
    is_all_up = grids.face_down[:count] == 0
    course = _courses(
        facts.stock,
        sequels.seats,
        is_closed=facts.is_closed,
        has_last_turns=facts.last_turns > 0,
        final_turn=facts.final_turn,
        flip_after_discard=facts.flip_after_discard,
        has_stakes=stakes > 0,
    ).take(sequels.manner * 2 + is_all_up, 1)
    closes, rivals_play = course[2], course[4]

    gifts = _gifts(grids, cells, count, facts.mean - values[: FACE_DOWN + 1], by_rank)
    of_sequel = [
        grids.features[:, :count],
        gifts.take(ranks.take(sequels.discard), 1) * rivals_play,
        course[2:],
        _stakes(grids, count, closes, facts, has_stakes=stakes > 0),
    ]
    of_position = [
        *position.rivals,
        1 / rivals,
        gifts.item(0, FACE_DOWN),  # How far an unseen card can be hoped to fall below the mean.
        one_card * 20,
        theirs[0] / 4,
        their_down[0] / 4,
        min(theirs) / 4,
        min(their_down) / 4,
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
    settled = np.empty((2, count))
    settled[0], settled[1] = grids.settled[:count], add_up(theirs) / rivals
    their_features = np.add.reduce(grids.features[:, count:], 1) / rivals
    return Features(
        np.concatenate(of_sequel),
        np.concatenate([their_features, np.array(of_position, float)]),
        settled,
        # High stakes make large errors, which would drown what other matches teach.
        course[:2] * (1 + (stakes + facts.block_bonus / 2) / 6),
        facts.unit,
        unseen,
    )


@lru_cache(maxsize=1024)
def _courses(
    stock_before: int,
    seats: int,
    *,
    is_closed: bool,
    has_last_turns: bool,
    final_turn: bool,
    flip_after_discard: bool,
    has_stakes: bool,
) -> Array:
    """How the round goes on: a column for each manner, with a card face down and then with none.

    The first two rows say whose scores may yet change, and the rest are inputs.
    """
    columns = []
    for manner, is_all_up in product(MANNERS, (False, True)):
        stock = stock_before - manner.uses_stock
        closes = (is_all_up or manner.knocks) and not is_closed
        plays_on = not closes and not is_closed and stock > 0
        rivals_play = plays_on or (((closes and final_turn) or has_last_turns) and stock > 0)
        laps = stock / seats
        columns.append(
            [
                plays_on or (closes and has_stakes),
                rivals_play or (is_closed and has_stakes),
                closes,
                plays_on,
                rivals_play,
                manner.throws_away and flip_after_discard,
                min(laps, 24) / 10,
                min(laps, 4) / 2,
                min(laps, 1),
            ]
        )
    return np.array(columns, float).T.copy()


def _gifts(grids: Grids, cells: Array, following: int, below: Array, chances: Array) -> Array:
    """What a discard of each rank would do for the next seat, and then one that was face down."""
    lines, pairs = [0.0] * (FACE_DOWN + 1), [0.0] * (FACE_DOWN + 1)
    for best, ranks, gains in ((lines, grids.wanted, grids.gains), (pairs, cells, grids.room)):
        by_cell = (each[..., following].ravel().tolist() for each in (ranks, gains))
        for rank, gain in zip(*by_cell, strict=True):
            if gain > best[rank]:
                best[rank] = gain
    swaps = at_least_0(below + max(grids.worst.item(following), 0))
    gifts = at_least_0(np.array([below, swaps, lines - swaps, pairs]))
    gifts[:, FACE_DOWN] = gifts.dot(chances)
    return gifts


def _stakes(grids: Grids, count: int, closes: Array, facts: Facts, *, has_stakes: bool) -> Array:
    """Roughly what closing would add for the seat, and for the closer or else the best rival."""
    rival = count + (facts.closer if facts.is_closed else int(grids.settled[count:].argmin()))
    own, best = grids.settled[:count], grids.settled.item(rival)
    lead = best - own
    doubt = grids.face_down[:count] + (grids.face_down.item(rival) + 0.3)
    rows = np.zeros((5, count))
    rows[0] = margin = lead / np.sqrt(lead * lead + (doubt + doubt))

    def stake(score: Array | float, chance_lowest: Array) -> Array:
        loss = facts.closer_penalty + facts.closer_doubles * np.maximum(score, 0)
        expected: Array = loss - chance_lowest * (loss + facts.closer_bonus)
        return expected / 4

    if has_stakes:
        ours, theirs = stake(own, (1 + margin) / 2), stake(best, (1 - margin) / 2)
        rows[1:] = ours, ours * closes, theirs, theirs * facts.is_closed
    return rows
