"""Creating, finding and reading matches."""

from hashlib import sha256
from typing import Annotated, Any
from uuid import UUID

import msgspec
from django.db.models import QuerySet
from django.http import HttpResponse, HttpResponseNotModified
from django.utils.http import parse_etags
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.views import APIView

from core import limits
from core.api.contract import Contract
from core.api.paging import Page, page_of
from core.api.reading import NO_NUL, read_headers, read_json, read_query
from core.api.rendering import Answer
from core.problems import NotFound
from games.api import examples
from games.api.idempotency import idempotency_of
from games.api.new_match import NewMatch, read_new_match
from games.api.queries import LobbyQuery, MatchQuery, PageQuery
from games.perspective import MatchView, match_view
from games.selectors import matches
from games.services.creating import create_match
from games.store.snapshot import Snapshot
from players.authentication import caller
from players.profiles import profile_of


class CreationHeaders(Struct, rename={"key": "Idempotency-Key"}):
    key: Annotated[
        Annotated[str, NO_NUL, Meta(max_length=255)] | None,
        Meta(description="Makes a repeat of this request give the same match."),
    ] = None


class PollingHeaders(Struct, rename={"etags": "If-None-Match"}):
    etags: Annotated[str, Meta(description="The last `ETag`: 304 if nothing has changed.")] = ""


class Matches(APIView):
    @Contract("list_matches", "Matches", query=MatchQuery, answer=Page[MatchView])
    def get(self, request: Request) -> Answer:
        """List your matches, newest first."""
        query = read_query(request, MatchQuery)
        return _page(
            request, query, matches.matches_of(player=caller(request).id, **query.filters())
        )

    @Contract(
        "create_match",
        "Matches",
        headers=CreationHeaders,
        body=NewMatch,
        body_example=examples.NEW_MATCH,
        status=201,
        answer=MatchView,
        answer_example=examples.MATCH,
    )
    def post(self, request: Request) -> Answer:
        """Create a match.

        It starts as soon as no seat is open.
        """
        rules, body = read_new_match(read_json(request))
        key = read_headers(request, CreationHeaders).key
        match = create_match(
            creator=profile_of(caller(request)),
            rules=rules,
            options=body.options,
            seats=body.seats,
            visibility=body.visibility,
            rated=body.rated,
            turn_seconds=body.turn_seconds,
            sandbox=body.sandbox is not None,
            seed=body.sandbox and body.sandbox.seed,
            deal=body.sandbox and body.sandbox.deal,
            idempotency=idempotency_of(key, body) if key else None,
        )
        return Answer(match_view(match, caller(request).id), status=201)


class Lobby(APIView):
    @Contract("list_lobby", "Matches", query=LobbyQuery, answer=Page[MatchView])
    def get(self, request: Request) -> Answer:
        """List public matches, newest first."""
        query = read_query(request, LobbyQuery)
        return _page(request, query, matches.lobby(ruleset=query.ruleset, status=query.status))


class OneMatch(APIView):
    @Contract(
        "get_match",
        "Matches",
        headers=PollingHeaders,
        answer=MatchView,
        answer_example=examples.MATCH,
        conditional=True,
    )
    def get(self, request: Request, match_id: UUID) -> HttpResponse:
        """Read a match."""
        match = matches.visible_match(viewer=caller(request).id, match_id=match_id)
        return _unless_unchanged(request, match)


class Invite(APIView):
    @Contract("get_invite", "Matches", headers=PollingHeaders, answer=MatchView, conditional=True)
    def get(self, request: Request, code: str) -> HttpResponse:
        """Find a match by its invite code, as a person typed it."""
        viewer = caller(request).id
        with (
            limits.WRONG_CODES.on(NotFound, viewer),
            limits.WRONG_CODES_BY_ADDRESS.on(NotFound, limits.address_of(request)),
        ):
            match = matches.invited_to(viewer=viewer, code=code)
        return _unless_unchanged(request, match)


def _page(request: Request, query: PageQuery | MatchQuery, found: QuerySet[Any]) -> Answer:
    def show(rows: list[dict[str, UUID]]) -> list[MatchView]:
        return matches.views_of(viewer=caller(request).id, match_ids=[row["id"] for row in rows])

    return Answer(page_of(request, query, found.values("id", "listed_at"), "-listed_at", show))


def _unless_unchanged(request: Request, match: Snapshot) -> HttpResponse:
    content = msgspec.json.encode(match_view(match, caller(request).id))
    # Made from the answer itself, so it can reveal nothing that the answer does not.
    etag = f'"{sha256(content).hexdigest()[:32]}"'
    headers = {"ETag": etag, "Cache-Control": "private, no-cache", "Vary": "Authorization, Origin"}
    if {etag, f"W/{etag}", "*"} & set(parse_etags(read_headers(request, PollingHeaders).etags)):
        return HttpResponseNotModified(headers=headers)
    return HttpResponse(content, "application/json", headers=headers)
