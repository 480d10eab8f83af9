"""A match's games, cards and record."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.views import APIView

from core.api.contract import Contract
from core.api.paging import Page, page_of
from core.api.reading import read_query
from core.api.rendering import Answer
from core.api.throttles import Slow
from games.api.queries import PageQuery
from games.problems import MatchNotOver
from games.records.record import Record
from games.selectors import history
from games.selectors.history import CardView, GameView
from games.selectors.matches import visible_match
from players.authentication import caller


class Games(APIView):
    @Contract("list_games", "History", query=PageQuery, answer=Page[GameView])
    def get(self, request: Request, match_id: UUID) -> Answer:
        """List the games or rounds, with their scores."""
        match = visible_match(viewer=caller(request).id, match_id=match_id)
        rows = history.games_of(match=match)
        query = read_query(request, PageQuery)
        return Answer(
            page_of(request, query, rows, "number", lambda games: history.game_views(match, games))
        )


class Cards(APIView):
    @Contract("list_cards", "History", query=PageQuery, answer=Page[CardView])
    def get(self, request: Request, match_id: UUID) -> Answer:
        """List each card that everyone has seen, in order."""
        rows = history.cards_of(match=visible_match(viewer=caller(request).id, match_id=match_id))
        query = read_query(request, PageQuery)
        return Answer(page_of(request, query, rows, "number", history.card_views))


class MatchRecord(APIView):
    throttle_classes = (Slow,)

    @Contract("get_record", "History", answer=Record, problems=[MatchNotOver])
    def get(self, request: Request, match_id: UUID) -> Answer:
        """Get the whole match in one file.

        `manage.py verify_record FILE` replays it from the seed and checks it.
        """
        match = visible_match(viewer=caller(request).id, match_id=match_id)
        return Answer(history.record(match=match))
