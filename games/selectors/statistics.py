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
    """For each player in turn, or just one: their statistics in each game, over these matches."""
    counted = Performance.objects.filter(Exists(matches.filter(id=OuterRef("match"))))
    people = [player] if player else Performance.objects.values_list("player", flat=True).distinct()
    for player_id in sorted(people):
        own = counted.filter(player=player_id).order_by("finished_at")
        by_game: dict[str, list[tuple[bool, str]]] = {}
        for ruleset, won, tally in own.values_list("ruleset", "won", "tally"):
            by_game.setdefault(ruleset, []).append((won, tally))
        if by_game:
            profile = profile_of(Player.objects.get(pk=player_id))
            rated = {each.ruleset: each for each in Rating.objects.filter(player=player_id)}
            yield [
                add_up(profile, game, rated.get(game), by_game[game]) for game in sorted(by_game)
            ]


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
