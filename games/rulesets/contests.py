"""What a game provides so that its bots' strength, and the truth of their odds, can be measured."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, TypeVar

from games.rulesets.protocol import Event, Options

T = TypeVar("T")


class Chance(Protocol):
    """As much of `random.Random` as drawing options needs. A game has no chance of its own."""

    def random(self) -> float: ...
    def randint(self, a: int, b: int) -> int: ...
    def choice(self, seq: Sequence[T]) -> T: ...
    def sample(self, population: Sequence[T], k: int) -> list[T]: ...


@dataclass(frozen=True, kw_only=True)
class Contest:
    """A kind of match that `manage.py tournament` plays."""

    seats: int
    options: Options | Callable[[Chance], Options]  # A function draws them anew for each match.

    def draw_options(self, chance: Chance) -> Options:
        return self.options if isinstance(self.options, Options) else self.options(chance)


class Band(NamedTuple):
    """Forecasts that are judged together."""

    lowest: float
    label: str


@dataclass(frozen=True, kw_only=True)
class Forecast:
    """The number in a game's odds that later events prove right or wrong."""

    name: str
    said: Callable[[Any], float]  # Given the game's odds.
    # What came of it for a seat, if this is the event that settles it.
    outcome: Callable[[Event, int], float | None]
    bands: Callable[[float], Sequence[Band]]  # Those that a number falls in.
    format: str
