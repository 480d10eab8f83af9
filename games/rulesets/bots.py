"""What a game's bots provide, and all that they are given."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from msgspec import Struct

from games.rulesets.protocol import AnyRuleset, Event, Move, Options, OptionsT, State, Table

TableT = TypeVar("TableT", bound=Table)
MemoryT = TypeVar("MemoryT")


class Turn(Struct, Generic[OptionsT, TableT], frozen=True):
    """What a person in the seat to move would have in front of them."""

    seat: int
    options: OptionsT
    table: TableT
    legal_moves: Sequence[Move]


def turn_of(ruleset: AnyRuleset, options: Options, state: State) -> Turn[Any, Any]:
    seat = state.to_move
    assert seat is not None
    return Turn(seat, options, ruleset.view(state, seat), ruleset.legal_moves(state))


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
