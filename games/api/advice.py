from uuid import UUID

from rest_framework.request import Request
from rest_framework.views import APIView

from core.api.contract import Contract
from core.api.rendering import Answer
from core.api.throttles import Slow
from core.problems import Forbidden
from games.problems import MatchNotActive, MatchNotOver, NotSeated, NotYourTurn
from games.selectors import advice
from games.selectors.matches import seated_match, visible_match
from players.authentication import caller


class Hint(APIView):
    throttle_classes = (Slow,)

    @Contract(
        "get_hint",
        "Advice",
        answer=advice.Hint,
        problems=[NotSeated, Forbidden, MatchNotActive, NotYourTurn],
    )
    def get(self, request: Request, match_id: UUID) -> Answer:
        """Ask what the bot would play.

        On your turn, in an unrated match. The same visible history always gives the same hint.
        """
        player = caller(request).id
        match = seated_match(player=player, match_id=match_id)
        return Answer(advice.hint(match=match, player=player))


class Analysis(APIView):
    throttle_classes = (Slow,)

    @Contract("get_analysis", "Advice", answer=advice.Analysis, problems=[MatchNotOver])
    def get(self, request: Request, match_id: UUID) -> Answer:
        """Compare each decision of a match that is over with the bot's."""
        match = visible_match(viewer=caller(request).id, match_id=match_id)
        return Answer(advice.analysis(match=match))
