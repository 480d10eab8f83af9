"""Posting moves, and reading the log."""

from typing import Annotated, Any
from uuid import UUID

import msgspec
from msgspec import Meta
from rest_framework.request import Request
from rest_framework.views import APIView

from core import limits
from core.api.contract import Contract
from core.api.paging import Page, page_of
from core.api.reading import Body, read_body, read_query
from core.api.rendering import Answer
from games import problems
from games.api import examples
from games.api.queries import EntryQuery, Version
from games.api.streams import HeldResponse, require_room_to_watch
from games.perspective import UpdateView
from games.rulesets.protocol import Move
from games.rulesets.registry import RULESETS, union_of
from games.selectors import history
from games.selectors.matches import require_seated, visible_match
from games.selectors.replay import entries_with_tables
from games.services.playing import play_move
from games.store import reading
from games.store.snapshot import Entry
from players.authentication import caller, device


class NewMove(Body):
    version: Annotated[Version, Meta(description="The version at which the move was chosen.")]
    move: Move


# To one game, another game's move is an unknown type.
_NEW_MOVE_TYPES: dict[str, Any] = {
    name: msgspec.defstruct("NewMove", [("move", union_of(rules.move_types))], bases=(NewMove,))
    for name, rules in RULESETS.items()
}


class Moves(APIView):
    def perform_authentication(self, request: Request) -> None:
        """Left to each handler, so that a move can check its token as it reads the match."""

    @Contract("list_moves", "Moves", query=EntryQuery, answer=Page[Entry])
    def get(self, request: Request, match_id: UUID) -> Answer:
        """List the entries of the log, oldest first."""
        viewer = caller(request).id
        match = visible_match(viewer=viewer, match_id=match_id)
        query = read_query(request, EntryQuery)

        def show(rows: list[dict[str, int]]) -> list[Entry]:
            if not rows:
                return []
            first, last = rows[0]["version"], rows[-1]["version"]
            if query.tables:
                return entries_with_tables(match=match, viewer=viewer, first=first, last=last)
            return history.entries_after(match=match, version=first - 1, up_to=last)

        versions = history.versions_after(match=match, version=query.after)
        page = page_of(request, query, versions, "version", show)
        if query.wait and query.after >= match.version:
            require_room_to_watch(viewer)
            return HeldResponse(
                page, request, match_id=match_id, version=query.after, seconds=query.wait
            )
        return Answer(page)

    @Contract(
        "play_move",
        "Moves",
        body=NewMove,
        body_example=examples.MOVE,
        answer=UpdateView,
        answer_example=examples.UPDATE,
        problems=[
            problems.NotSeated,
            problems.MatchNotActive,
            problems.StaleVersion,
            problems.NotYourTurn,
            problems.IllegalMove,
        ],
    )
    def post(self, request: Request, match_id: UUID) -> Answer:
        """Play a move.

        The answer comes once the move is durably stored, and holds the bots' replies. Retrying is
        always safe: the same move for the same version gets 200 again, and is not played twice.
        """
        found, holder = reading.load_with_holder(match_id, device(request))
        if holder:
            limits.REQUESTS.spend(holder)
        player = holder or caller(request).id
        match = require_seated(found, player)
        body: NewMove = read_body(request, _NEW_MOVE_TYPES[match.ruleset])
        return Answer(play_move(match=match, player=player, version=body.version, move=body.move))
