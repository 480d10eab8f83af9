"""What a grid is worth."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta

from games.rulesets.cards import Card, rank_of
from games.rulesets.golf.rules.grid import LINES
from games.rulesets.golf.rules.options import GolfOptions
from games.rulesets.protocol import Score

Ending = Literal["closed", "empty_stock"]

_USUAL_VALUES = {str(number): number for number in range(2, 10)} | {
    "A": 1,
    "T": 10,
    "J": 10,
    "Q": 10,
    "K": 0,
    "X": -2,
}


class GolfScore(Score, tag="golf", frozen=True):
    """How a round was scored. Lists are by seat."""

    round: int
    ending: Ending
    closer: int | None
    grids: list[list[Card]]
    cancelled: Annotated[
        list[list[tuple[int, ...]]], Meta(description="The lines of one rank, as positions.")
    ]
    points: Annotated[list[list[int]], Meta(description="What each position counted.")]
    scores: list[int]
    totals: Annotated[list[int], Meta(description="This round included.")]
    cancelled_positions: Annotated[
        list[list[int]] | None,
        Meta(description="The positions in those lines. Null in a round that 0.1.0 scored."),
    ] = None


def values_of(options: GolfOptions) -> dict[str, int]:
    """By rank."""
    return {**_USUAL_VALUES, **{str(rank): value for rank, value in options.values.items()}}


def cancelled_lines(grid: Sequence[Card], options: GolfOptions) -> list[tuple[int, ...]]:
    return [
        line
        for line in LINES[options.layout]
        if len({rank_of(grid[position]) for position in line}) == 1
    ]


def points_of(grid: Sequence[Card], options: GolfOptions) -> list[int]:
    cancelled = {position for line in cancelled_lines(grid, options) for position in line}
    values = values_of(options)
    return [
        0 if position in cancelled else values[rank_of(card)] for position, card in enumerate(grid)
    ]
