"""Statistics, the leaderboard and exports."""

from functools import partial
from typing import Annotated, Literal
from uuid import UUID

from django.http import StreamingHttpResponse
from msgspec import Meta
from rest_framework.request import Request
from rest_framework.views import APIView

from core import limits
from core.api.contract import Contract
from core.api.paging import Page, page_of
from core.api.reading import read_query
from core.api.rendering import Answer
from core.problems import Forbidden, NotFound
from games.api.queries import MatchFilters, PageQuery, Period, RulesetName
from games.exports import Export
from games.exports.datasets import DATASETS
from games.exports.formats import FORMATS
from games.selectors import statistics
from games.selectors.matches import matches_of
from games.stats.protocol import Statistics
from players.authentication import caller
from players.profiles import profile_of
from players.selectors import find_player


class StatisticsQuery(Period):
    ruleset: Annotated[RulesetName | None, Meta(description="By default, all games.")] = None
    opponent: Annotated[UUID | None, Meta(description="Head to head with this player.")] = None
    against: Literal["people", "bots"] | None = None


class LeaderboardQuery(PageQuery):
    ruleset: RulesetName = "tennis"


class ExportQuery(MatchFilters):
    all: Annotated[bool, Meta(description="For staff: everyone's history.")] = False


class PlayerStatistics(APIView):
    @Contract("get_statistics", "Statistics", query=StatisticsQuery, answer=Statistics)
    def get(self, request: Request, player_id: UUID) -> Answer:
        """Read a player's statistics."""
        player, query = find_player(player_id=player_id), read_query(request, StatisticsQuery)
        found = statistics.statistics_of(
            player=profile_of(player),
            ruleset=query.ruleset,
            opponent=query.opponent,
            against=query.against,
            **query.period(),
        )
        return Answer(found)


class Leaderboard(APIView):
    @Contract("get_leaderboard", "Statistics", query=LeaderboardQuery, answer=Page[statistics.Rank])
    def get(self, request: Request) -> Answer:
        """List a game's rated players, best first."""
        query = read_query(request, LeaderboardQuery)
        board = statistics.leaderboard(ruleset=query.ruleset)
        rows, order = statistics.rank_rows(board), ("-value", "player_id")
        return Answer(page_of(request, query, rows, order, partial(statistics.ranks, board)))


class Exports(APIView):
    @Contract(
        "export_history",
        "Statistics",
        query=ExportQuery,
        path_choices={"dataset": list(DATASETS), "extension": list(FORMATS)},
        media_types=[each.media_type.partition(";")[0] for each in FORMATS.values()],
        problems=[Forbidden],
    )
    def get(self, request: Request, dataset: str, extension: str) -> StreamingHttpResponse:
        """Download your matches, cards or statistics."""
        if dataset not in DATASETS or extension not in FORMATS:
            raise NotFound(f"Ask for {', '.join(DATASETS)}, as {', '.join(FORMATS)}.")
        player, query = caller(request), read_query(request, ExportQuery)
        if query.all and not player.is_staff:
            raise Forbidden("Only staff may export everyone's history. Leave out `all`.")
        limits.EXPORTS.spend(player.id)
        whose = None if query.all else player.id
        matches = matches_of(player=whose, **query.filters())
        return Export(dataset, extension, matches, whose).download()
