"""Posting moves, and reading the log."""

from datetime import datetime
from functools import partial
from typing import Annotated, Any, Self
from uuid import UUID

import msgspec
from django.http import HttpRequest, HttpResponse
from msgspec import Meta

from core.api.endpoints import Endpoint
from core.api.nulls import share_names
from core.api.paging import Page
from core.api.reading import Body, read_body, refuse_any_query
from core.api.rendering import MINIMAL, Answer, HeldAnswer, prefers_minimal
from core.lanes import arrival_of
from core.limits import address_of
from core.quotas import Spender
from games import problems
from games.api import examples
from games.api.history import page_of_log, slow_for_replays
from games.api.matches import VisibleMatch
from games.api.queries import EntryQuery, Version
from games.api.streams import require_room_to_watch, wait_for_entry
from games.perspective import UpdateView
from games.rulesets.protocol import Move
from games.rulesets.registry import RULESETS, union_of
from games.selectors.matches import require_seated
from games.services.play.playing import Attempt, QueuedMove
from games.store.snapshot import Entry, Snapshot
from players.authentication import Caller, Device, TokenCheckedLater, admit_holder


class NewMove(Body):
    version: Annotated[Version, Meta(description="The version at which the move was chosen.")]
    move: Move


# To one game, another game's move is an unknown type.
_NEW_MOVE_TYPES: dict[str, Any] = {
    name: msgspec.defstruct("NewMove", [("move", union_of(rules.move_types))], bases=(NewMove,))
    for name, rules in RULESETS.items()
}
share_names(move for rules in RULESETS.values() for move in rules.move_types)


class QueuedAnswer(Answer):
    """It gathers the middleware's headers while empty. The server then queues its move."""

    def __init__(self, move: QueuedMove) -> None:
        super().__init__()
        self.move = move

    def filled_with(self, update: UpdateView | None) -> Self:
        if update:
            self.content = msgspec.json.encode(update)
        else:
            self.status_code = 204
            self.headers["Preference-Applied"] = MINIMAL
            del self.headers["Content-Type"]
        return self

    def replaced_by(self, refusal: HttpResponse) -> HttpResponse:
        for name, value in self.items():
            refusal.setdefault(name, value)
        return refusal


@Endpoint(
    "play_move",
    "Moves",
    lane="moves",
    authentication=TokenCheckedLater,
    ignores_query=True,
    body=NewMove,
    body_example=examples.MOVE,
    answer=UpdateView,
    answer_example=examples.UPDATE,
    may_be_minimal=True,
    problems=[
        problems.NotSeated,
        problems.MatchNotActive,
        problems.StaleVersion,
        problems.NotYourTurn,
        problems.IllegalMove,
    ],
)
def play_move(request: HttpRequest, device: Device, match_id: UUID) -> QueuedAnswer:
    """Play a move.

    The answer comes once the move is durably stored, and holds the bots' replies. Retrying is
    always safe: the same move for the same version gets 200 again, and is not played twice.
    """
    # This runs on the event loop, so it must not use the database.
    arrival = arrival_of(request)
    return QueuedAnswer(QueuedMove(match_id, device, arrival, partial(_admit, request, arrival)))


def _admit(
    request: HttpRequest, arrival: datetime, found: Snapshot | None, holder: UUID | None
) -> Attempt:
    """Any endpoint's checks, in their usual order, once one read has found all that they need."""
    player = admit_holder(request, holder)
    refuse_any_query(request)
    match = require_seated(found, player)
    body = read_body(request, _NEW_MOVE_TYPES[match.ruleset])
    spender = Spender(player, address_of(request))
    return Attempt(player, body.version, body.move, arrival, spender, not prefers_minimal(request))


@Endpoint("list_moves", "Moves", lane=slow_for_replays)
def list_moves(
    request: HttpRequest, caller: Caller, device: Device, match: VisibleMatch, query: EntryQuery
) -> Page[Entry] | HeldAnswer:
    """List the entries of the log, oldest first."""
    page = page_of_log(request, query, match=match, viewer=caller.id)
    if query.wait and query.after == match.version:
        require_room_to_watch(caller.id)
        entry = partial(wait_for_entry, match.id, caller.id, device, match.revision, query.wait)
        return HeldAnswer(Answer(page), until=entry)
    return page
