"""What a game provides so that its statistics can be kept."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol

from msgspec import Struct

from games.rulesets.protocol import Event, Move, OptionsT

# One seat's counts in one match.
Tally = dict[str, int]


class Figures(Struct):
    """What a game adds to the statistics that every player has."""


class LogEntry(Protocol):
    """As much of an entry in a match's log as a tally needs."""

    seat: int | None
    move: Move | None
    events: list[Event]


@dataclass(frozen=True, kw_only=True)
class Statistician(Generic[OptionsT]):
    figures_type: type[Figures]
    # From the options, the number of seats and the log: a tally for each seat.
    tally: Callable[[OptionsT, int, Sequence[LogEntry]], Sequence[Tally]]
    # From one player's tallies, of which there may be none.
    add_up: Callable[[Sequence[Tally]], Figures]


def total(tallies: Sequence[Tally], name: str) -> int:
    return sum([tally[name] for tally in tallies if name in tally])
