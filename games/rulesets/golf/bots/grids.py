"""Sizing up many grids at once. Arrays go by cell, and then by grid.

A call of numpy costs more than its arithmetic here, so there are as few as can be.
"""

from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.rulesets.golf.bots.position import FACE_DOWN, Facts
from games.rulesets.golf.rules.options import BLOCKS, LINES, SIZE, Layout

Array = NDArray[Any]

# Where the count of cards above a value is taken, around the mean.
_KNOTS = np.array([-1.5, -1, -0.5, 0, 0.5, 1])[:, None, None]
_FEW_FACE_DOWN = np.eye(5, 10)  # A column for each count.
# How many cards a seat is yet to see, in a short round and in a long one.
_FEW_TRIES, _MANY_TRIES = 4, 14
# For each row of `Grids.features`.
_SCALES = np.array(
    [1 / 4, 1 / 4, *[1] * 10, 3, 2, 3, *[1 / 2] * len(_KNOTS), *[10, 1 / 4, 1, 1, 1 / 4] * 2]
)[:, None]


class Grids(NamedTuple):
    settled: Array  # The expected score if every card were turned up now.
    face_down: Array
    worst: Array  # The highest card that is not waiting for a line.
    features: Array
    # For each cell's row and column: the rank that would complete it there, and the gain.
    wanted: Array
    gains: Array
    room: Array  # By cell: how freely its lines could be built on.


class _Lines(NamedTuple):
    """How each cell stands with its mates: the other cells of its row, or of its column."""

    # By line, then by cell.
    wanted: Array  # The first mate's rank.
    is_waiting: Array  # The mates match, and this cell does not.
    are_mates_down: Array
    # By cell.
    is_cancelled: Array
    is_single: Array  # Face up, and not cancelled.
    is_loose: Array  # Single, and not one of a pair that waits for a third.


def size_up(
    layout: Layout, ranks: Array, values: Array, chances: Array, pairing: float, facts: Facts
) -> Grids:
    """`chances` are of another card of each cell's rank.

    `pairing` is what luck saves each of two face-down cards that make a line by themselves.
    """
    mates, are_three = _line_mates(layout), layout == "nine"
    is_down = ranks == FACE_DOWN
    lines = _lines(layout, ranks, is_down)
    down, waiting = is_down.astype(float), lines.is_waiting.astype(float)
    cancelled = lines.is_cancelled.astype(float)
    blank_lines = _by_cell(lines.are_mates_down.astype(float))

    # What each cell counts, and how much of that a line could cancel.
    savable = at_least_0(values) if facts.keep_negatives else values
    saved = savable * cancelled
    points, savable = values - saved, savable - saved

    # Lines that lack one card: how likely it is, what it would gain, and whether it is there.
    chance = chances.take(mates[0], 0) * waiting
    mate = savable.take(mates[0], 0)
    at_stake = mate + savable.take(mates[1], 0) if are_three else mate
    gains = (at_stake + points) * waiting
    hopes = at_least_0(gains)
    expected = hopes * chance
    soon, in_time = expected / (chance + 1 / _FEW_TRIES), expected / (chance + 1 / _MANY_TRIES)
    luck = _by_cell((at_stake + mate) * chance) * down
    if not are_three:
        luck += down * blank_lines * pairing

    # Lines that might yet be begun: around a single card, over mates that would not be missed.
    above = np.where(lines.is_loose, values - facts.mean, -2.0)
    spare = np.minimum(np.maximum(above + 0.5, down), _filled(1, down.shape)).take(mates, 0)
    room = _by_cell(spare[0] * spare[-1]) * lines.is_single.astype(float)
    seeds = room * chances

    by_cell = [points - luck, down, luck, cancelled, seeds, seeds * savable, blank_lines * chances]
    sums = np.add.reduce(by_cell, 1)  # In one order on every processor, as scores come of it.
    prospects = _by_cell(
        np.array([chance, hopes, soon, in_time, in_time * at_stake]).swapaxes(0, 1)
    )
    blocks, block_hopes = _blocks(layout, ranks, chances, facts)
    settled, face_down, worst = sums[0] - blocks, sums[1], above.max(0)
    features = np.concatenate(
        [
            [settled, face_down, worst, in_time.reshape(-1, len(worst)).max(0), block_hopes],
            _FEW_FACE_DOWN.take(face_down.astype(int), 1),
            sums[2:],
            _over_cells(at_least_0(above - _KNOTS)),
            _over_cells(prospects),
            _over_cells(prospects * down),
        ]
    )
    return Grids(settled, face_down, worst, features * _SCALES, lines.wanted, gains, room)


def at_least_0(numbers: Array) -> Array:
    raised: Array = np.maximum(numbers, _filled(0, numbers.shape))
    return raised


@lru_cache(maxsize=256)
def _filled(number: int, shape: tuple[int, ...]) -> Array:
    """numpy compares with a whole array several times faster than with one number."""
    return np.full(shape, number, float)


def _lines(layout: Layout, ranks: Array, is_down: Array) -> _Lines:
    mates = ranks.take(_line_mates(layout), 0)
    wanted = mates[0]
    are_alike = wanted == mates[-1]
    are_mates_down = are_alike & (wanted == FACE_DOWN)
    mates_match = are_alike ^ are_mates_down
    is_cancelled = _by_cell(mates_match & (wanted == ranks))
    is_waiting = mates_match & ~is_cancelled
    is_single = is_loose = ~(is_cancelled | is_down)
    if layout == "nine":
        # A cell is one of a pair if a line waits at either of its mates.
        in_pair = is_waiting.reshape(-1, ranks.shape[1]).take(_flat_mates(layout), 0).any(0)
        is_loose = is_single & ~in_pair
    return _Lines(wanted, is_waiting, are_mates_down, is_cancelled, is_single, is_loose)


def _by_cell(by_line: Array) -> Array:
    total: Array = by_line[0] + by_line[1] if len(by_line) > 1 else by_line[0]
    return total


def _over_cells(by_cell: Array) -> Array:
    total: Array = _filled(1, by_cell.shape[1:2]) @ by_cell
    return total


def _blocks(layout: Layout, ranks: Array, chances: Array, facts: Facts) -> tuple[Array, Array]:
    """The bonus that is earned, and that which one more card might earn."""
    if not facts.block_bonus:
        return (nothing := _filled(0, ranks.shape[1:])), nothing
    corners = np.array(BLOCKS[layout]).T
    cards = ranks[corners]
    alike = (cards[:, None] == cards).sum(0) * (cards != FACE_DOWN)
    earned = (alike == 4).any((0, 1))
    hopes = (np.maximum(alike - 1.8, 0) * chances[corners]).max((0, 1)) * ~earned
    return earned * facts.block_bonus, hopes * facts.block_bonus


@cache
def _line_mates(layout: Layout) -> Array:
    """The other cells of each line through each cell: by mate, by line, and by cell."""
    mates = [
        [[other for other in line if other != cell] for line in LINES[layout] if cell in line]
        for cell in range(SIZE[layout])
    ]
    return np.array(mates).T.copy()


@cache
def _flat_mates(layout: Layout) -> Array:
    """The same, for arrays whose axes of line and cell are made one."""
    mates = _line_mates(layout)
    return (mates + np.arange(mates.shape[1])[:, None] * SIZE[layout]).reshape(-1, SIZE[layout])
