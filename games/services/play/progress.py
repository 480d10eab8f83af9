"""The steps of a match's life, and those that follow by themselves."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any, Literal
from uuid import UUID

import msgspec

from games.counting import bar_to_rating
from games.limits import MOVE_LIMIT
from games.models.match import Abandonment
from games.rulesets.cards import Shuffler
from games.rulesets.protocol import Event, Move
from games.rulesets.results import Curtailment, Departure, Result, result_of
from games.services import clocks
from games.store import codec
from games.store.change import Change
from games.store.snapshot import Proposal, SeatSnapshot, Snapshot


def advance(change: Change) -> None:
    """Carry the match on until it needs a person, or is over."""
    match = change.match
    if match.status == "waiting" and all(seat.accepted for seat in match.seats):
        _start(change)
    while match.status == "active":
        if result := _result(change):
            _end(change, "finished", result)
        elif match.proposal and not match.seats_asked:
            carry_out(change, match.proposal, actor=None)
        elif match.move_count >= MOVE_LIMIT and match.games_finished:
            change.log("finish")
            _end(change, "finished", _result(change, "move_limit"))
        elif match.move_count >= MOVE_LIMIT:
            abandon(change, "move_limit")
        elif match.to_move is not None and match.seats[match.to_move].level_at(match.version):
            play(change, choose(match), actor=None)
        else:
            return


def play(change: Change, move: Move, *, actor: UUID | None) -> None:
    match = change.match
    step = match.rules.play(match.state, move)
    if actor and match.to_move is not None:
        match.seats_moved |= 1 << match.to_move
    change.log("move", seat=match.to_move, actor=actor, move=move, step=step)
    match.move_count += 1
    if step.score and match.proposal and match.proposal.kind == "finish":
        match.proposal = None  # Nobody may accept on totals that were not offered.
    remember(change, step.events)
    clocks.start_turn(match, change.now)


def withdraw(change: Change, number: int, how: Departure, *, actor: UUID | None) -> None:
    change.log("resign" if how == "resigned" else "timeout", seat=number, actor=actor)
    seat = change.edit_seat(number)
    seat.departure, seat.departure_version = how, change.match.version
    if (proposal := change.match.proposal) and number in proposal.agreed:
        still = [each for each in proposal.agreed if each != number]
        change.match.proposal = msgspec.structs.replace(proposal, agreed=still) if still else None
    if change.match.rated:
        change.match.rating_bar = bar_to_rating(change.match)


def time_out(change: Change) -> None:
    if change.match.to_move is None:
        abandon(change, "lapsed")
    else:
        withdraw(change, change.match.to_move, "timeout", actor=None)


def abandon(change: Change, because: Abandonment, *, actor: UUID | None = None) -> None:
    change.match.abandoned_because = because
    change.log("abandon", actor=actor)
    _end(change, "abandoned", None)


def _start(change: Change) -> None:
    match = change.match
    step = match.rules.start(match.options, len(match.seats), Shuffler(match.seed), match.deal)
    change.log("start", step=step)
    match.status, match.started_at = "active", change.now
    remember(change, step.events)
    clocks.start_turn(match, change.now)


def carry_out(change: Change, agreed: Proposal, *, actor: UUID | None) -> None:
    """The entry's seat is the proposer's. Its actor is whoever accepted last, if that did it."""
    match = change.match
    match.proposal = None
    change.log(agreed.kind, seat=agreed.agreed[0], actor=actor)
    if agreed.days:
        until = change.entries[-1].paused_until = change.now + timedelta(agreed.days)
        clocks.pause(match, change.now, until)
    else:
        _end(change, "finished", _result(change, "agreed"))


def _result(change: Change, cut_short: Curtailment | None = None) -> Result | None:
    match = change.match
    assert match.state is not None
    people = [seat.number for seat in match.seats if seat.player]
    return result_of(
        match.rules,
        match.state,
        seats=len(match.seats),
        people=people,
        leavers=match.leavers(),
        cut_short=cut_short,
    )


def _end(change: Change, status: Literal["finished", "abandoned"], result: Result | None) -> None:
    match = change.match
    match.status, match.result, match.finished_at = status, result, change.now
    match.proposal = None
    clocks.stop(match)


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
