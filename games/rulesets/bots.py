"""What a game's bots provide. They are given what a seat can see, never the state or the seed."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import add
from typing import Generic, TypeVar

from msgspec import Struct

from games.rulesets.protocol import Event, Move, OptionsT, TableT, Turn

MemoryT = TypeVar("MemoryT")


class Odds(Struct, tag_field="ruleset", frozen=True):
    """The numbers behind the bot's opinion of a move."""


class Appraisal(Struct, frozen=True):
    move: Move
    odds: Odds
    worth: float  # In the game's points. Only the difference between two moves means anything.


@dataclass(frozen=True, kw_only=True)
class Bots(Generic[OptionsT, TableT, MemoryT]):
    # easy_bot, which remembers nothing.
    plain: Callable[[Turn[OptionsT, TableT]], Move]

    # bot, whose memory is made from public events alone and does not grow with the match.
    memory_type: type[MemoryT]
    odds_type: type[Odds]
    blank_memory: Callable[[int], MemoryT]  # Given the number of seats.
    observe: Callable[[MemoryT, Event], None]
    appraise: Callable[[Turn[OptionsT, TableT], MemoryT], Sequence[Appraisal]]

    def remember(self, memory: MemoryT, events: Iterable[Event]) -> None:
        for event in events:
            self.observe(memory, event)

    def choose(self, turn: Turn[OptionsT, TableT], memory: MemoryT) -> Move:
        if len(turn.legal_moves) == 1:
            return turn.legal_moves[0]
        return best_of(self.appraise(turn, memory)).move


def best_of(appraisals: Sequence[Appraisal]) -> Appraisal:
    return max(appraisals, key=lambda appraisal: appraisal.worth)


def add_up(numbers: Iterable[float]) -> float:
    """From left to right. How `sum` rounds depends on Python's version, and would tip choices."""
    return reduce(add, numbers, 0.0)
