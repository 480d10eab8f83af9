"""Creating, finding and reading matches."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.api import examples
from games.api.new_match import NewMatch, read_new_match
from games.api.paging import Page, page_of
from games.api.queries import MatchQuery
from games.perspective import MatchView, match_view
from games.selectors.matches import matches_of, views_of, visible_match
from games.services.creating import create_match
from players.api.contract import Contract
from players.api.reading import read_json, read_query
from players.authentication import caller
from players.profiles import profile_of


class Matches(APIView):
    @Contract("list_matches", "Matches", query=MatchQuery, answer=Page[MatchView])
    def get(self, request: Request) -> Response:
        """List your matches, newest first."""
        viewer, query = caller(request).id, read_query(request, MatchQuery)
        page = page_of(
            request,
            query,
            matches_of(player=viewer, **query.filters()).values("id", "created_at"),
            "-created_at",
            lambda rows: views_of(viewer=viewer, match_ids=[row["id"] for row in rows]),
        )
        return Response(page)

    @Contract(
        "create_match",
        "Matches",
        body=NewMatch,
        body_example=examples.NEW_MATCH,
        status=201,
        answer=MatchView,
        answer_example=examples.MATCH,
    )
    def post(self, request: Request) -> Response:
        """Create a match.

        It starts as soon as no seat is open.
        """
        rules, body = read_new_match(read_json(request))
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
        )
        return Response(match_view(match, caller(request).id), status=201)


class OneMatch(APIView):
    @Contract("get_match", "Matches", answer=MatchView, answer_example=examples.MATCH)
    def get(self, request: Request, match_id: UUID) -> Response:
        """Read a match."""
        viewer = caller(request).id
        return Response(match_view(visible_match(viewer=viewer, match_id=match_id), viewer))
