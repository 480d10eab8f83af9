"""Taking and giving up seats."""

from typing import Annotated
from uuid import UUID

from msgspec import Meta
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.perspective import MatchView, match_view
from games.problems import MatchFull, MatchNotActive, MatchNotWaiting, NotSeated
from games.selectors.matches import seated_match, visible_match
from games.services import seating
from players.api.contract import Contract
from players.api.reading import Body, read_body
from players.authentication import caller
from players.problems import Forbidden
from players.profiles import profile_of


class SeatChoice(Body):
    """A seat, if you care which."""

    seat: Annotated[int, Meta(ge=0, le=7)] | None = None


class Join(APIView):
    @Contract(
        "join_match",
        "Matches",
        body=SeatChoice,
        answer=MatchView,
        problems=[Forbidden, MatchNotWaiting, MatchFull],
    )
    def post(self, request: Request, match_id: UUID) -> Response:
        """Take the named seat, or the first open one."""
        player = profile_of(caller(request))
        match = visible_match(viewer=player.id, match_id=match_id)
        seat = read_body(request, SeatChoice).seat
        match = seating.join_match(match=match, player=player, seat=seat)
        return Response(match_view(match, player.id))


class Resign(APIView):
    @Contract(
        "resign_match",
        "Matches",
        body=SeatChoice,
        answer=MatchView,
        problems=[NotSeated, MatchNotActive],
    )
    def post(self, request: Request, match_id: UUID) -> Response:
        """Resign.

        With several seats, you resign the one to move. Asking again changes nothing, so to resign
        a second seat straight away, name it.
        """
        player = caller(request).id
        match = seated_match(player=player, match_id=match_id)
        seat = read_body(request, SeatChoice).seat
        match = seating.resign_match(match=match, player=player, seat=seat)
        return Response(match_view(match, player))
