from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from datetime import timedelta
from typing import Annotated, Any
from uuid import UUID

from django.db.models import Count, Exists, Func, OuterRef, Q, QuerySet, Subquery, Value
from django.utils import timezone
from msgspec import Meta, Struct

from core.lanes import MAY_PUT_OFF, put_off_if
from games.models import Match, Performance, Rating
from games.rulesets.registry import RULESETS
from games.rulesets.tally import summed
from games.selectors.filtering import Filters
from games.stats.performances import Ranked, add_up, add_up_all, read_tallies
from games.stats.schemas import PROVISIONAL, Statistics
from games.stats.skill import is_provisional, unrated
from games.stats.trends import Career, Trends, trends
from players.models import Player
from players.profiles import PlayerView, profile_of

PLAYERS_AT_ONCE = 10
MANY_MATCHES = 5000
LONG_CAREER = 10_000
ACTIVE_DAYS = 90
_IS_LISTED = Q(matches__gt=0, player__is_active=True, player__open_to="anyone")


class Rank(Struct):
    rank: int
    player: PlayerView
    rating: float
    matches: int
    provisional: Annotated[bool, Meta(description=PROVISIONAL)]


def statistics_of(*, player: PlayerView, filters: Filters) -> Statistics:
    found = _career(player.id, filters, "outcome", "tally")
    ratings = _ranked_ratings([player.id])
    if filters.ruleset:
        rating = ratings.get((player.id, filters.ruleset))
        return add_up(player, filters.ruleset, rating, found)
    return add_up_all(player, ratings.values(), [outcome for outcome, _ in found])


def trends_of(*, player: PlayerView, filters: Filters) -> Trends:
    found = _career(player.id, filters, "finished_at", "outcome", "ruleset", "tally")
    tallies = {
        game: summed(read_tallies(tally for *_, ruleset, tally in found if ruleset == game))
        for game in RULESETS
    }
    wins = [(finished_at, outcome != "lost") for finished_at, outcome, _, _ in found]
    return trends([Career(None, player.username, wins, tallies)])


def _career(player: UUID, filters: Filters, *columns: str) -> list[Any]:
    """Oldest first."""
    rows = Performance.objects.filter(filters.on_match(Performance), filters.on_side())
    return all_of(rows.filter(player=player).order_by("finished_at").values_list(*columns))


def all_of(rows: QuerySet[Any, Any]) -> list[Any]:
    """If there are very many, the request is put off to the heavy lane."""
    found = list(rows[:LONG_CAREER] if MAY_PUT_OFF.get() else rows)
    put_off_if(len(found) == LONG_CAREER)
    return found


def statistics_over(
    *, matches: QuerySet[Match], player: UUID | None, filters: Filters
) -> Iterator[list[Statistics]]:
    """For one player, or a few at a time: their statistics in each game, over these matches."""
    in_matches = Exists(matches.filter(id=OuterRef("match")))
    counted = Performance.objects.filter(in_matches, filters.on_side())
    for people in [[player]] if player else _who_may_be_in(matches):
        rows = counted.filter(player__in=people).order_by("player_id", "finished_at")
        played: dict[tuple[UUID, str], list[tuple[str, str]]] = defaultdict(list)
        for person, game, outcome, tally in rows.values_list(
            "player", "ruleset", "outcome", "tally"
        ):
            played[person, game].append((outcome, tally))
        present = {person for person, _ in played}
        profiles = {each.id: profile_of(each) for each in Player.objects.filter(id__in=present)}
        rated = _ranked_ratings(present)
        yield [
            add_up(profiles[person], game, rated.get((person, game)), played[person, game])
            for person, game in sorted(played)
        ]


def ratings_of(players: Sequence[UUID], ruleset: str) -> dict[UUID, float]:
    """In the order given. One who has played no rated match has a newcomer's."""
    found = Rating.objects.filter(player__in=players, ruleset=ruleset).values_list(
        "player", "value"
    )
    return {player: unrated(player, ruleset).value for player in players} | dict(found)


def _ranked_ratings(players: Collection[UUID]) -> dict[tuple[UUID, str], Ranked]:
    above = _on_leaderboards().filter(ruleset=OuterRef("ruleset"), value__gt=OuterRef("value"))
    ratings = Rating.objects.filter(player__in=players).annotate(
        above=Subquery(above.values(count=Func(Value(1), function="COUNT"))),
        is_listed=_IS_LISTED,
    )
    return {
        each.pk: Ranked(each.value, each.matches, each.above + 1 if each.is_listed else None)
        for each in ratings
    }


def _who_may_be_in(matches: QuerySet[Match]) -> Iterator[list[UUID]]:
    """In order of id. Few matches name their players. For many, it is quicker to try everyone."""
    people = Performance.objects.order_by("player_id").values_list("player", flat=True).distinct()
    if matches.order_by()[:MANY_MATCHES].count() < MANY_MATCHES:
        named = list(people.filter(match__in=matches.values("id")))
        for first in range(0, len(named), PLAYERS_AT_ONCE):
            yield named[first : first + PLAYERS_AT_ONCE]
    else:
        rest = people
        while found := list(rest[:PLAYERS_AT_ONCE]):
            yield found
            rest = people.filter(player__gt=found[-1])


def leaderboard(*, ruleset: str, only_active: bool = False) -> QuerySet[Rating]:
    board = _on_leaderboards().filter(ruleset=ruleset)
    if not only_active:
        return board
    since = timezone.now() - timedelta(days=ACTIVE_DAYS)
    recent = Performance.objects.filter(ruleset=ruleset, finished_at__gte=since)
    return board.filter(Exists(recent.filter(player=OuterRef("player"))))


def _on_leaderboards() -> QuerySet[Rating]:
    return Rating.objects.filter(_IS_LISTED)


def rank_rows(board: QuerySet[Rating]) -> QuerySet[Rating, Any]:
    return board.values("value", "matches", "player_id", "player__username")


def ranks(board: QuerySet[Rating], page: list[dict[str, Any]]) -> list[Rank]:
    """Equal ratings share a rank, also across the edge of a page."""
    if not page:
        return []
    values = [row["value"] for row in page]
    top = board.filter(value__gte=values[0]).aggregate(
        above=Count("value", filter=Q(value__gt=values[0])), level_or_above=Count("value")
    )
    before_page = top["level_or_above"] - values.count(values[0])
    return [
        Rank(
            1 + (top["above"] if value == values[0] else before_page + values.index(value)),
            PlayerView(row["player_id"], row["player__username"], is_guest=False),
            value,
            row["matches"],
            is_provisional(row["matches"]),
        )
        for value, row in zip(values, page, strict=True)
    ]
