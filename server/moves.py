"""Taking a queued move through its lane, with as many others as are waiting, to its answer."""

from collections.abc import Sequence
from functools import partial

from django.http import HttpResponseBase

from core import database
from core.problems import Problem
from games.api.moves import QueuedAnswer
from games.services import clocks
from games.services.play import playing
from games.services.play.playing import QueuedMove, Stored
from server import problems
from server.lanes import Lanes, Requester
from server.requesters import Requesters


async def answer(
    lanes: Lanes, requesters: Requesters, requester: Requester, queued: QueuedAnswer
) -> HttpResponseBase:
    """A move is played even if its sender has gone, as their clock is running."""
    move = queued.move
    try:
        with clocks.MoveInHand(move.match_id, move.arrival):
            await lanes["moves"].run(requester, move)
            if move.attempt and requester.key == move.device:
                requester = requesters.remember(move.device, move.attempt.player)
            while move.outcome is None:
                await lanes[move.lane].run(requester, partial(_play_alone, move))
    except Exception as error:
        move.outcome = move.outcome or error
    assert move.outcome is not None
    if isinstance(move.outcome, Stored):
        return queued.filled_with(move.outcome.update)
    return queued.replaced_by(problems.render(problems.as_problem(move.outcome)))


def play_batch(moves: Sequence[QueuedMove]) -> None:
    database.make_ready()
    try:
        playing.play_batch(moves)
    finally:
        _check_connection_after(moves)


def _play_alone(move: QueuedMove) -> None:
    database.make_ready()
    playing.play_alone(move)
    _check_connection_after([move])


def _check_connection_after(moves: Sequence[QueuedMove]) -> None:
    if not all(isinstance(move.outcome, Stored | Problem) for move in moves):
        database.drop_connection_if_broken()
