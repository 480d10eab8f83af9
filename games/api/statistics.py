"""Statistics, the leaderboard and exports."""

from functools import partial
from typing import Annotated, Literal
from uuid import UUID

from django.http import HttpRequest, StreamingHttpResponse
from msgspec import Meta

from core.api.endpoints import Call, Endpoint, From
from core.api.paging import Page, PageQuery, page_of
from core.api.reading import read_query
from core.problems import Forbidden
from games import limits
from games.api.queries import MatchFilters, Period, RulesetName
from games.exports import Export
from games.exports.datasets import DATASETS
from games.exports.formats import FORMATS
from games.selectors import statistics
from games.selectors.matches import matches_of
from games.stats.protocol import Statistics
from players.api.accounts import NamedPlayer
from players.authentication import Caller
from players.profiles import profile_of

_BEST_FIRST = {"-value": float, "player_id": UUID}


class StatisticsQuery(Period):
    ruleset: Annotated[RulesetName | None, Meta(description="By default, all games.")] = None
    opponent: Annotated[UUID | None, Meta(description="Head to head with this player.")] = None
    against: Literal["people", "bots"] | None = None


class LeaderboardQuery(PageQuery):
    ruleset: RulesetName = "tennis"


class ExportQuery(MatchFilters):
    all: Annotated[bool, Meta(description="For staff: everyone's history.")] = False


@Endpoint("get_statistics", "Statistics")
def get_statistics(player: NamedPlayer, query: StatisticsQuery) -> Statistics:
    """Read a player's statistics."""
    return statistics.statistics_of(
        player=profile_of(player),
        ruleset=query.ruleset,
        opponent=query.opponent,
        against=query.against,
        **query.period(),
    )


@Endpoint("get_leaderboard", "Statistics", lane="quick")
def get_leaderboard(request: HttpRequest, query: LeaderboardQuery) -> Page[statistics.Rank]:
    """List a game's rated players, best first."""
    board = statistics.leaderboard(ruleset=query.ruleset)
    rows = statistics.rank_rows(board)
    return page_of(request, query, rows, _BEST_FIRST, partial(statistics.ranks, board))


def _allowed_query(call: Call) -> ExportQuery:
    query = read_query(call.request, ExportQuery)
    if query.all and not call.caller.is_staff:
        raise Forbidden("Only staff may export everyone's history. Leave out `all`.")
    return query


@Endpoint(
    "export_history",
    "Statistics",
    limit=limits.EXPORTS,
    path_choices={"dataset": list(DATASETS), "extension": list(FORMATS)},
    media_types=[each.media_type.partition(";")[0] for each in FORMATS.values()],
    problems=[Forbidden],
)
def export_history(
    caller: Caller,
    dataset: str,
    extension: str,
    query: Annotated[ExportQuery, From(_allowed_query)],
) -> StreamingHttpResponse:
    """Download your matches, cards or statistics."""
    matches = matches_of(player=caller.id, everyones=query.all, **query.filters())
    return Export(dataset, extension, matches, None if query.all else caller.id).download()
