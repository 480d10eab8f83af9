"""A match's games, cards and record."""

from functools import partial

from django.http import HttpRequest

from core.api.endpoints import Endpoint
from core.api.paging import Counter, Page, PageQuery, page_of
from games.api.arguments import VisibleMatch
from games.problems import MatchNotOver
from games.records.record import Record
from games.selectors import history
from games.selectors.history import CardView, GameView
from players.limits import SLOW_REQUESTS

_BY_NUMBER = {"number": Counter}


@Endpoint("list_games", "History", lane="quick")
def list_games(request: HttpRequest, match: VisibleMatch, query: PageQuery) -> Page[GameView]:
    """List the games or rounds, with their scores."""
    rows = history.games_of(match=match)
    return page_of(request, query, rows, _BY_NUMBER, partial(history.game_views, match))


@Endpoint("list_cards", "History", lane="quick")
def list_cards(request: HttpRequest, match: VisibleMatch, query: PageQuery) -> Page[CardView]:
    """List each card that everyone has seen, in order."""
    return page_of(request, query, history.cards_of(match=match), _BY_NUMBER, history.card_views)


@Endpoint("get_record", "History", limit=SLOW_REQUESTS, problems=[MatchNotOver])
def get_record(match: VisibleMatch) -> Record:
    """Get the whole match in one file.

    `manage.py verify_record FILE` replays it from the seed and checks it.
    """
    return history.record(match=match)
