"""Taking and giving up seats. Each answers with the match, and repeating one changes nothing."""

from typing import Annotated
from uuid import UUID

from msgspec import Meta
from rest_framework.request import Request
from rest_framework.views import APIView

from core.api.contract import Contract
from core.api.reading import Body, read_body
from core.api.rendering import Answer
from core.problems import Forbidden
from games.api.queries import RulesetName
from games.perspective import MatchView, match_view
from games.problems import MatchFull, MatchNotActive, MatchNotOver, MatchNotWaiting, NotSeated
from games.rulesets.registry import RULESETS
from games.selectors.matches import seated_match, visible_match
from games.services import seating
from games.services.pairing import quick_match
from games.services.rematches import rematch
from games.services.resigning import resign_match
from players.authentication import caller
from players.profiles import profile_of


class SeatChoice(Body):
    """A seat, if you care which."""

    seat: Annotated[int, Meta(ge=0, le=7)] | None = None


class GameChoice(Body):
    ruleset: RulesetName


class Quick(APIView):
    @Contract(
        "find_quick_match",
        "Seats",
        body=GameChoice,
        body_example={"ruleset": "tennis"},
        answer=MatchView,
    )
    def post(self, request: Request) -> Answer:
        """Play whoever asks next.

        Two seats, default options and a 120-second clock; rated unless one of you is a guest.
        Until it is over, asking again gives the same match. Unpaired, it lapses in 5 minutes.
        """
        player, rules = (
            profile_of(caller(request)),
            RULESETS[read_body(request, GameChoice).ruleset],
        )
        return Answer(match_view(quick_match(player=player, rules=rules), player.id))


class Join(APIView):
    @Contract(
        "join_match",
        "Seats",
        body=SeatChoice,
        answer=MatchView,
        problems=[Forbidden, MatchNotWaiting, MatchFull],
    )
    def post(self, request: Request, match_id: UUID) -> Answer:
        """Take the named seat, or the first open one."""
        player = profile_of(caller(request))
        match = visible_match(viewer=player.id, match_id=match_id)
        seat = read_body(request, SeatChoice).seat
        match = seating.join_match(match=match, player=player, seat=seat)
        return Answer(match_view(match, player.id))


class Start(APIView):
    @Contract(
        "start_match", "Seats", body=Body, answer=MatchView, problems=[Forbidden, MatchNotWaiting]
    )
    def post(self, request: Request, match_id: UUID) -> Answer:
        """Fill the open seats of your match with bots."""
        player = caller(request).id
        match = visible_match(viewer=player, match_id=match_id)
        read_body(request, Body)
        return Answer(match_view(seating.start_match(match=match, player=player), player))


class Leave(APIView):
    @Contract(
        "leave_match", "Seats", body=Body, answer=MatchView, problems=[NotSeated, MatchNotWaiting]
    )
    def post(self, request: Request, match_id: UUID) -> Answer:
        """Leave a waiting match.

        This frees your seat or, if you created the match, cancels it.
        """
        player = caller(request).id
        match = visible_match(viewer=player, match_id=match_id)
        read_body(request, Body)
        return Answer(match_view(seating.leave_match(match=match, player=player), player))


class Resign(APIView):
    @Contract(
        "resign_match",
        "Seats",
        body=SeatChoice,
        answer=MatchView,
        problems=[NotSeated, MatchNotActive],
    )
    def post(self, request: Request, match_id: UUID) -> Answer:
        """Resign.

        With several seats, you resign the one to move. Asking again changes nothing, so to resign
        a second seat straight away, name it.
        """
        player = caller(request).id
        match = seated_match(player=player, match_id=match_id)
        seat = read_body(request, SeatChoice).seat
        return Answer(match_view(resign_match(match=match, player=player, seat=seat), player))


class Rematch(APIView):
    @Contract(
        "ask_for_rematch",
        "Seats",
        body=Body,
        answer=MatchView,
        problems=[NotSeated, MatchNotOver, MatchNotWaiting, MatchFull],
    )
    def post(self, request: Request, match_id: UUID) -> Answer:
        """Ask for a rematch, or agree to one.

        The answer is the new match. It starts once each player has asked.
        """
        player = profile_of(caller(request))
        match = seated_match(player=player.id, match_id=match_id)
        read_body(request, Body)
        return Answer(match_view(rematch(match=match, player=player), player.id))
