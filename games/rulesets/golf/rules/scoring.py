"""What a grid is worth."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta

from games.rulesets.cards import Card, rank_of
from games.rulesets.golf.rules.adjustments import ScoreAdjustment
from games.rulesets.golf.rules.grid import LINES
from games.rulesets.golf.rules.options import GolfOptions
from games.rulesets.golf.rules.values import USUAL_VALUES, value_of
from games.rulesets.protocol import Score

Ending = Literal["closed", "empty_stock"]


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
    scores: Annotated[list[int], Meta(description="The points, with the adjustments.")]
    totals: Annotated[list[int], Meta(description="This round included.")]
    cancelled_positions: Annotated[
        list[list[int]] | None,
        Meta(description="The positions in those lines. Null in a round that 0.1.0 scored."),
    ] = None
    adjustments: Annotated[
        list[ScoreAdjustment] | None,
        Meta(description="Each bonus and penalty, in order. Null in a round that 0.1.0 scored."),
    ] = None


def values_of(options: GolfOptions) -> dict[str, int]:
    """By rank, and by card for those that have their own."""
    return USUAL_VALUES | options.values


def cancelled_lines(grid: Sequence[Card], options: GolfOptions) -> list[tuple[int, ...]]:
    return [
        line
        for line in LINES[options.layout]
        if len({rank_of(grid[position]) for position in line}) == 1
    ]


def points_of(grid: Sequence[Card], options: GolfOptions) -> list[int]:
    cancelled = {position for line in cancelled_lines(grid, options) for position in line}
    values = values_of(options)
    worth = [value_of(card, values) for card in grid]
    return [
        0 if position in cancelled and can_cancel(value, options) else value
        for position, value in enumerate(worth)
    ]


def can_cancel(value: int, options: GolfOptions) -> bool:
    return value >= 0 or not options.keep_negatives
