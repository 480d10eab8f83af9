"""The bonuses and penalties that house rules add to what the cards count."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from games.rulesets.cards import Card, rank_of
from games.rulesets.golf.rules.grid import BLOCKS
from games.rulesets.golf.rules.options import GolfOptions

Rule = Literal["block_bonus", "closer_bonus", "closer_doubles", "closer_penalty"]


class ScoreAdjustment(Struct, frozen=True):
    """One bonus or penalty in a round of Golf."""

    seat: int
    rule: Annotated[Rule, Meta(description="The option that gave it.")]
    points: Annotated[int, Meta(description="Added to the score, so a bonus is negative.")]
    positions: Annotated[list[int], Meta(description="Of a block's four cards. Otherwise empty.")]


def adjusted(
    grids: Sequence[Sequence[Card]],
    points: Sequence[Sequence[int]],
    closer: int | None,
    options: GolfOptions,
) -> tuple[list[int], list[ScoreAdjustment]]:
    """Each seat's final score, and the adjustments in the order in which they were made."""
    scores, made = [sum(each) for each in points], []
    for seat, grid in enumerate(grids):
        if options.block_bonus and (block := _block_in(grid, options)):
            made.append(ScoreAdjustment(seat, "block_bonus", -options.block_bonus, block))
            scores[seat] -= options.block_bonus
    if closer is not None:
        own = scores[closer]
        is_lowest = all(own < score for seat, score in enumerate(scores) if seat != closer)
        for rule, change in for_closer(own, options, is_lowest=is_lowest):
            made.append(ScoreAdjustment(closer, rule, change, []))
            scores[closer] += change
    return scores, made


def for_closer(score: int, options: GolfOptions, *, is_lowest: bool) -> Iterator[tuple[Rule, int]]:
    if is_lowest:
        if options.closer_bonus:
            yield "closer_bonus", -options.closer_bonus
        return
    if options.closer_doubles and score > 0:
        yield "closer_doubles", score
    if options.closer_penalty:
        yield "closer_penalty", options.closer_penalty


def _block_in(grid: Sequence[Card], options: GolfOptions) -> list[int]:
    for block in BLOCKS[options.layout]:
        if len({rank_of(grid[position]) for position in block}) == 1:
            return list(block)
    return []
