"""What a game provides so that its statistics can be kept."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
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


class Best(Struct, frozen=True, kw_only=True):
    """One of a circle's records: the most, or the least, of one count in a match's tally."""

    name: str
    title: str
    count: str
    is_lowest: bool = False
    # Whether `add_up` takes the best of this count. It must take the sum of any other.
    is_a_figure: bool = False


class Spread(Struct, frozen=True, kw_only=True):
    """How often each value of something came up, in bins of one width."""

    name: str
    title: str
    width: int = 1

    def tally(self, values: Iterable[int]) -> Tally:
        return Counter(f"{self.name}:{value - value % self.width}" for value in values)

    def bins_in(self, tally: Tally) -> dict[int, int]:
        """By the lowest value of each bin that is not empty."""
        parts = ((*key.rpartition(":"), times) for key, times in tally.items() if times)
        return {int(start): times for name, _, start, times in parts if name == self.name}


@dataclass(frozen=True, kw_only=True)
class Statistician(Generic[OptionsT]):
    figures_type: type[Figures]
    # From the options, the number of seats and the log: a tally for each seat.
    tally: Callable[[OptionsT, int, Sequence[LogEntry]], Sequence[Tally]]
    # From one player's tallies, of which there may be none.
    add_up: Callable[[Sequence[Tally]], Figures]
    records: Sequence[Best] = ()
    spreads: Sequence[Spread] = ()


def summed(tallies: Iterable[Tally]) -> Tally:
    sums: Tally = {}
    for tally in tallies:
        for name, count in tally.items():
            sums[name] = sums.get(name, 0) + count
    return sums


def total(tallies: Sequence[Tally], name: str) -> int:
    return sum([tally[name] for tally in tallies if name in tally])
