"""What a game's bots provide. They are given what a seat can see, never the state or the seed."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from hashlib import sha256
from operator import add
from typing import Annotated, Generic, Literal, TypeVar, get_args

import msgspec
from msgspec import Meta, Struct

from games.rulesets.protocol import Event, Move, OptionsT, TableT, Turn

MemoryT = TypeVar("MemoryT")

Level = Literal["easy_bot", "medium_bot", "bot"]
LEVELS: tuple[Level, ...] = get_args(Level)
# Those that need a memory, and whose moves take a while.
THINKING_LEVELS = tuple(level for level in LEVELS if level != "easy_bot")
# By seat. None is a person, who can be judged only by how they have played.
Levels = Sequence[Level | None]


class Odds(Struct, tag_field="ruleset", frozen=True):
    """The numbers behind the bot's opinion of a move."""


class Reason(Struct, frozen=True):
    """What a move does, as the bot sees it."""

    code: Annotated[str, Meta(description="Each game has its own, and may gain more.")]
    text: Annotated[str, Meta(examples=["completes a column of 7s"])]


class Appraisal(Struct, frozen=True):
    move: Move
    odds: Odds
    worth: float  # In the game's points. Only the difference between two moves means anything.
    explanation: Reason | Callable[[], Reason]  # A function, if it is slow: few are ever read.

    @property
    def reason(self) -> Reason:
        return self.explanation() if callable(self.explanation) else self.explanation


@dataclass(frozen=True, kw_only=True)
class Bots(Generic[OptionsT, TableT, MemoryT]):
    # easy_bot, which remembers nothing.
    plain: Callable[[Turn[OptionsT, TableT]], Move]

    # bot, whose memory is made from public events alone and does not grow with the match.
    memory_type: type[MemoryT]
    odds_type: type[Odds]
    blank_memory: Callable[[int], MemoryT]  # Given the number of seats.
    observe: Callable[[MemoryT, Event, OptionsT], None]
    # The worth of each legal move. `appraise` gives the same, with the advice that play can skip.
    weigh: Callable[[Turn[OptionsT, TableT], MemoryT, Levels], Sequence[float]]
    appraise: Callable[[Turn[OptionsT, TableT], MemoryT, Levels], Sequence[Appraisal]]

    # medium_bot plays as bot on the turns for which this holds, and otherwise as easy_bot.
    is_attentive: Callable[[Turn[OptionsT, TableT]], bool]

    def remember(self, memory: MemoryT, events: Iterable[Event], options: OptionsT) -> None:
        for event in events:
            self.observe(memory, event, options)

    def choose(self, turn: Turn[OptionsT, TableT], memory: MemoryT, levels: Levels) -> Move:
        """At the level of the seat to move. For a person's seat, what a hint would say."""
        if len(turn.legal_moves) == 1:
            return turn.legal_moves[0]
        if self.plays_plainly(turn, levels[turn.seat]):
            return self.plain(turn)
        worths = self.weigh(turn, memory, levels)
        return turn.legal_moves[worths.index(max(worths))]

    def plays_plainly(self, turn: Turn[OptionsT, TableT], level: Level | None) -> bool:
        return level == "easy_bot" or (level == "medium_bot" and not self.is_attentive(turn))


def best_of(appraisals: Sequence[Appraisal]) -> Appraisal:
    return max(appraisals, key=lambda appraisal: appraisal.worth)


def as_if_by_chance(share: float, *sights: object) -> bool:
    """True for this share of all sights, and always the same for the same ones."""
    return sha256(msgspec.json.encode(sights)).digest()[0] < share * 256


def add_up(numbers: Iterable[float]) -> float:
    """From left to right. How `sum` rounds depends on Python's version, and would tip choices."""
    return reduce(add, numbers, 0.0)
