"""Bots at the table: what they remember, and what they play."""

from collections.abc import Sequence
from typing import Any

import msgspec

from games.rulesets.protocol import Event, Move
from games.store import codec
from games.store.change import Change
from games.store.snapshot import SeatSnapshot, Snapshot

# With more seats that think, a change costs so much that it must not be done along with others.
MOST_THINKING_BOTS = 1


def remember(change: Change, events: Sequence[Event]) -> None:
    if keeper := _keeper(change.match):
        memory = _memory(change.match, keeper)
        change.match.rules.bots.remember(memory, events, change.match.options)
        change.edit_seat(keeper.number).memory = codec.dump(memory)


def choose(match: Snapshot) -> Move:
    assert match.state is not None
    bots, turn = match.rules.bots, match.rules.turn(match.options, match.state)
    if match.seats[turn.seat].thinks and (keeper := _keeper(match)):
        return bots.choose(turn, _memory(match, keeper), match.levels())
    return bots.plain(turn)


def _keeper(match: Snapshot) -> SeatSnapshot | None:
    """Every bot sees the same events, so the first that thinks keeps the memory for all."""
    return next((seat for seat in match.seats if seat.thinks), None)


def _memory(match: Snapshot, keeper: SeatSnapshot) -> Any:
    bots = match.rules.bots
    if keeper.memory is None:
        return bots.blank_memory(len(match.seats))
    return msgspec.json.decode(keeper.memory, type=bots.memory_type)
