from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from msgspec import Struct

from games.models import Match, Performance, Rating
from games.stats.performances import add_up
from games.stats.protocol import Statistics
from players.models import Player
from players.profiles import PlayerView, profile_of

PLAYERS_AT_ONCE = 10
MANY_MATCHES = 5000


class Rank(Struct):
    rank: int
    player: PlayerView
    rating: float
    matches: int


def statistics_of(
    *,
    player: PlayerView,
    ruleset: str | None = None,
    opponent: UUID | None = None,
    against: Literal["people", "bots"] | None = None,
    since: datetime | None = None,
    until: datetime | None = None,
) -> Statistics:
    wanted = {"ruleset": ruleset, "finished_at__gte": since, "finished_at__lt": until}
    rows = Performance.objects.filter(player=player.id, **{k: v for k, v in wanted.items() if v})
    if against:
        rows = rows.filter(against_bots=against == "bots")
    if opponent:
        theirs = Performance.objects.filter(match=OuterRef("match"), player=opponent)
        rows = rows.filter(Exists(theirs.exclude(side=OuterRef("side"))))
    rating = Rating.objects.filter(player=player.id, ruleset=ruleset).first() if ruleset else None
    return add_up(
        player, ruleset, rating, list(rows.order_by("finished_at").values_list("won", "tally"))
    )


def statistics_over(*, matches: QuerySet[Match], player: UUID | None) -> Iterator[list[Statistics]]:
    """For one player, or a few at a time: their statistics in each game, over these matches."""
    counted = Performance.objects.filter(Exists(matches.filter(id=OuterRef("match"))))
    for people in [[player]] if player else _who_may_be_in(matches):
        rows = counted.filter(player__in=people).order_by("player_id", "finished_at")
        played: dict[tuple[UUID, str], list[tuple[bool, str]]] = defaultdict(list)
        for person, game, won, tally in rows.values_list("player", "ruleset", "won", "tally"):
            played[person, game].append((won, tally))
        present = {person for person, _ in played}
        profiles = {each.id: profile_of(each) for each in Player.objects.filter(id__in=present)}
        rated = {each.pk: each for each in Rating.objects.filter(player__in=present)}
        yield [
            add_up(profiles[person], game, rated.get((person, game)), played[person, game])
            for person, game in sorted(played)
        ]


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


def leaderboard(*, ruleset: str) -> QuerySet[Rating]:
    return Rating.objects.filter(ruleset=ruleset, matches__gt=0, player__is_active=True)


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
        )
        for value, row in zip(values, page, strict=True)
    ]
