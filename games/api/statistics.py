"""Statistics, the leaderboard and exports."""

from functools import partial
from typing import Annotated
from uuid import UUID

from django.http import HttpRequest, StreamingHttpResponse
from msgspec import Meta

from core.api.endpoints import Call, Endpoint, From
from core.api.paging import Page, PageQuery, page_of
from core.api.reading import read_query, refuse_any_query
from core.problems import Forbidden, NotFound
from games import limits
from games.api.finding import OpenPlayer
from games.api.queries import AboutSide, AboutYou, RulesetName
from games.exports import Export, download
from games.exports.account import ACCOUNT, account_chunks
from games.exports.datasets import DATASETS, select
from games.exports.formats import FORMATS, MEDIA_TYPES
from games.selectors import statistics
from games.services import refereeing
from games.stats.schemas import Statistics
from games.stats.trends import Trends
from players.authentication import Caller
from players.profiles import profile_of

_BEST_FIRST = {"-value": float, "player_id": UUID}
_ACTIVE = (
    f"Only those who have played this game in the last {statistics.ACTIVE_DAYS} days, "
    "ranked among themselves."
)


class LeaderboardQuery(PageQuery):
    ruleset: RulesetName = "tennis"
    active: Annotated[bool, Meta(description=_ACTIVE)] = False
    player: Annotated[
        UUID | None, Meta(description="Start at this player. `previous` leads to those above.")
    ] = None


class ExportQuery(AboutYou):
    all: Annotated[bool, Meta(description="Everyone's, for staff who may. It is logged.")] = False


@Endpoint("get_statistics", "Statistics")
def get_statistics(caller: Caller, player: OpenPlayer, query: AboutSide) -> Statistics:
    """Read a player's statistics."""
    return statistics.statistics_of(player=profile_of(player), filters=query.filters(caller.id))


@Endpoint("get_own_statistics", "Statistics", problems=[NotFound])
def get_own_statistics(caller: Caller, query: AboutSide) -> Statistics:
    """Read your own statistics."""
    return statistics.statistics_of(player=profile_of(caller), filters=query.filters(caller.id))


@Endpoint("get_trends", "Statistics")
def get_trends(caller: Caller, player: OpenPlayer, query: AboutSide) -> Trends:
    """Read a player's wins over time, and how their scores are spread."""
    return statistics.trends_of(player=profile_of(player), filters=query.filters(caller.id))


@Endpoint("get_own_trends", "Statistics", problems=[NotFound])
def get_own_trends(caller: Caller, query: AboutSide) -> Trends:
    """Read your own wins over time, and how your scores are spread."""
    return statistics.trends_of(player=profile_of(caller), filters=query.filters(caller.id))


@Endpoint("get_leaderboard", "Statistics", lane="quick", problems=[NotFound])
def get_leaderboard(request: HttpRequest, query: LeaderboardQuery) -> Page[statistics.Rank]:
    """List a game's rated players, best first."""
    board = statistics.leaderboard(ruleset=query.ruleset, only_active=query.active)
    rows, show = statistics.rank_rows(board), partial(statistics.ranks, board)
    first = None
    if query.player and not query.cursor:
        first = rows.filter(player=query.player).first()
        if first is None:
            raise NotFound("This player is not on this leaderboard. Leave out `player`.")
        if first == rows.order_by(*_BEST_FIRST).first():
            first = None  # So that no `previous` leads to an empty page.
    return page_of(request, query, rows, _BEST_FIRST, show, first)


def _allowed_query(call: Call) -> ExportQuery:
    query = read_query(call.request, ExportQuery)
    if query.all and not (
        call.caller.is_staff and call.caller.has_perm(refereeing.EXPORT_PERMISSION)
    ):
        raise Forbidden("You have no permission to export everyone's history. Leave out `all`.")
    return query


@Endpoint(
    "export_history",
    "Statistics",
    limit=limits.EXPORTS,
    path_choices={"dataset": [*DATASETS, ACCOUNT], "extension": list(FORMATS)},
    media_types=MEDIA_TYPES,
    problems=[Forbidden],
)
def export_history(
    request: HttpRequest,
    caller: Caller,
    dataset: str,
    extension: str,
    query: Annotated[ExportQuery, From(_allowed_query)],
) -> StreamingHttpResponse:
    """Download your matches, cards or statistics, or your account's own data.

    `account` takes no parameters, not even `all`.
    """
    if dataset == ACCOUNT:
        refuse_any_query(request)
        return download(ACCOUNT, extension, account_chunks(caller.id, extension))
    if query.all:
        what = f"{dataset}.{extension} through the API"
        refereeing.log_export(admin=caller.id, what=what, details=request.GET.urlencode())
    filters = query.filters(None if query.all else caller.id)
    is_everyones = query.all or filters.ask_for_everyones
    selection = select(filters, None if is_everyones else caller.id, asker=caller.id)
    return Export(dataset, extension, selection).download()
