from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct

from games.rules.protocol import AnyRuleset, Move, Options, OptionsT, State, Table

TableT = TypeVar("TableT", bound=Table)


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
