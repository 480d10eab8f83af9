"""What charts draw: wins over time, and how each game's scores are spread."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from datetime import date, datetime, timedelta
from math import ceil
from typing import Annotated, NamedTuple
from uuid import UUID

from msgspec import Meta, Struct, field

from games.rulesets.registry import RULESETS
from games.rulesets.tally import Spread, Tally

MOST_DATES, MOST_BINS = 60, 24


class Series(Struct):
    """One person's numbers in a chart."""

    member: Annotated[UUID | None, Meta(description="Null in a player's trends.")]
    name: str
    values: list[int]


class Bin(Struct):
    """The values between two, both included."""

    lowest: int = field(name="from")
    highest: int = field(name="to")


class SpreadView(Struct):
    """How often each value came up, such as a round's score."""

    title: str
    bins: list[Bin]
    counts: Annotated[list[Series], Meta(description="Each has a count for each bin.")]


class Trends(Struct):
    """The figures behind the charts of a player or a circle."""

    dates: Annotated[
        list[date],
        Meta(description=f"Up to {MOST_DATES} days in UTC, from the first match to the last."),
    ]
    wins: Annotated[list[Series], Meta(description="Each has its total by the end of each date.")]
    spreads: list[SpreadView]


class Career(NamedTuple):
    member: UUID | None
    name: str
    matches: Sequence[tuple[datetime, bool]]  # When each finished, and whether it is a win.
    sums: Mapping[str, Tally]  # By game.


def trends(careers: Sequence[Career]) -> Trends:
    dates = _dates([moment.date() for each in careers for moment, _ in each.matches])
    spreads = [
        _spread(spread, game, careers)
        for game, rules in RULESETS.items()
        for spread in rules.statistician.spreads
    ]
    return Trends(dates, [_wins(each, dates) for each in careers], list(filter(None, spreads)))


def _dates(played: Sequence[date]) -> list[date]:
    if not played:
        return []
    last = max(played)
    days = (last - min(played)).days
    steps = min(days, MOST_DATES - 1)
    return [last - timedelta(days * step // steps) for step in range(steps, 0, -1)] + [last]


def _wins(career: Career, dates: Sequence[date]) -> Series:
    won = sorted(moment.date() for moment, is_win in career.matches if is_win)
    return Series(career.member, career.name, [bisect_right(won, each) for each in dates])


def _spread(spread: Spread, game: str, careers: Sequence[Career]) -> SpreadView | None:
    counted = [spread.bins_in(each.sums.get(game, {})) for each in careers]
    if not (starts := {start for bins in counted for start in bins}):
        return None
    first, end = min(starts), max(starts) + spread.width
    # House rules can scatter scores widely, and neighbouring bins are then joined.
    width = spread.width * ceil((end - first) / spread.width / MOST_BINS)
    bins = [Bin(start, start + width - 1) for start in range(first, end, width)]
    counts = [Series(each.member, each.name, [0] * len(bins)) for each in careers]
    for series, own in zip(counts, counted, strict=True):
        for start, times in own.items():
            series.values[(start - first) // width] += times
    return SpreadView(spread.title, bins, counts)
