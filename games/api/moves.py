"""Posting moves, and reading the log."""

from functools import partial
from typing import Annotated, Any, NamedTuple
from uuid import UUID

import msgspec
from django.http import HttpRequest
from msgspec import Meta
from rest_framework.request import Request

from core.api.endpoints import Call, Endpoint, From
from core.api.nulls import share_names
from core.api.paging import Page
from core.api.reading import Body, read_body
from core.api.rendering import Answer, HeldAnswer
from core.lanes import arrival_of
from games import problems
from games.api import examples
from games.api.arguments import VisibleMatch
from games.api.log import page_of_log, slow_for_replays
from games.api.queries import EntryQuery, Version
from games.api.streams import require_room_to_watch, wait_for_entry
from games.perspective import UpdateView
from games.rulesets.protocol import Move
from games.rulesets.registry import RULESETS, union_of
from games.selectors.matches import require_seated
from games.services import playing
from games.services.batching import Place
from games.services.committing import Commit, commit
from games.store import reading
from games.store.snapshot import Entry, Snapshot
from players import tokens
from players.authentication import BearerToken, Caller, Device


class NewMove(Body):
    version: Annotated[Version, Meta(description="The version at which the move was chosen.")]
    move: Move


# To one game, another game's move is an unknown type.
_NEW_MOVE_TYPES: dict[str, Any] = {
    name: msgspec.defstruct("NewMove", [("move", union_of(rules.move_types))], bases=(NewMove,))
    for name, rules in RULESETS.items()
}
share_names(move for rules in RULESETS.values() for move in rules.move_types)


# The key in a request's META of its place in a batch, if it has one.
PLACE = "cardclub.place"


class Mover(NamedTuple):
    id: UUID
    found: Snapshot | None
    commit: Commit


class TokenWithMatch(BearerToken):
    """Checks the token in the statement that reads the match, so that a move has one read."""

    def holder_of(self, request: Request, digest: str) -> Mover | None:
        place: Place | None = request.META.get(PLACE)
        if place and place.digest == digest:
            match, holder = place.found, place.holder
        else:
            match_id = request.parser_context["kwargs"]["match_id"]
            found = reading.load_with_holders([(match_id, digest)])
            match, holder = found.get(match_id, (None, None))
        if match is None and (player := tokens.holder_of(digest)):
            holder = player.id
        return Mover(holder, match, place.hold if place else commit) if holder else None


def _match_of_mover(call: Call) -> Snapshot:
    return require_seated(call.caller.found, call.caller.id)


def _move_of_its_game(call: Call) -> Any:
    return read_body(call.request, _NEW_MOVE_TYPES[call.arguments["match"].ruleset])


@Endpoint(
    "play_move",
    "Moves",
    lane="moves",
    authentication=TokenWithMatch,
    body_example=examples.MOVE,
    answer_example=examples.UPDATE,
    problems=[
        problems.NotSeated,
        problems.MatchNotActive,
        problems.StaleVersion,
        problems.NotYourTurn,
        problems.IllegalMove,
    ],
)
def play_move(
    request: HttpRequest,
    mover: Annotated[Mover, From(lambda call: call.caller)],
    match: Annotated[Snapshot, From(_match_of_mover)],
    body: Annotated[NewMove, From(_move_of_its_game)],
) -> UpdateView:
    """Play a move.

    The answer comes once the move is durably stored, and holds the bots' replies. Retrying is
    always safe: the same move for the same version gets 200 again, and is not played twice.
    """
    return playing.play_move(
        match=match,
        player=mover.id,
        version=body.version,
        move=body.move,
        arrival=arrival_of(request),
        commit=mover.commit,
    )


@Endpoint("list_moves", "Moves", lane=slow_for_replays)
def list_moves(
    request: HttpRequest, caller: Caller, device: Device, match: VisibleMatch, query: EntryQuery
) -> Page[Entry] | HeldAnswer:
    """List the entries of the log, oldest first."""
    page = page_of_log(request, query, match=match, viewer=caller.id)
    if query.wait and query.after == match.version:
        require_room_to_watch(caller.id)
        entry = partial(wait_for_entry, match.id, caller.id, device, query.after, query.wait)
        return HeldAnswer(Answer(page), until=entry)
    return page
