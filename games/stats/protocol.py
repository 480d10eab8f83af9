"""What a game provides so that its statistics can be kept."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from msgspec import Meta, Struct

from games.store.snapshot import Entry
from players.profiles import PlayerView

# One seat's counts in one match.
Tally = dict[str, int]


class Statistics(Struct, tag_field="ruleset", kw_only=True):
    """A player's statistics, in one game or in all."""

    player: PlayerView
    matches: int
    wins: int
    current_streak: Annotated[int, Meta(description="Wins in a row, up to the latest match.")]
    longest_streak: int
    rating: Annotated[
        float | None, Meta(description="As of now, whatever the filters. Null for all games.")
    ]
    rated_matches: Annotated[int, Meta(description="Those that have moved the rating.")]


class OverallStatistics(Statistics, tag="all"):
    pass


@dataclass(frozen=True, kw_only=True)
class Statistician:
    statistics_type: type[Statistics]
    # From the options, the number of seats and the log: a tally for each seat.
    tally: Callable[[Any, int, Sequence[Entry]], Sequence[Tally]]
    # From one player's tallies: the fields that `statistics_type` adds.
    add_up: Callable[[Sequence[Tally]], dict[str, Any]]


def total(tallies: Sequence[Tally], name: str) -> int:
    return sum([tally[name] for tally in tallies if name in tally])
