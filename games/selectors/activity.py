"""How busy the club is."""

from datetime import date, datetime, time, timedelta
from typing import Any, NamedTuple

from django.db.models import Count, QuerySet, TextField
from django.db.models.functions import Cast, Left
from django.utils import timezone

from games.models import Match, Seat


class Activity(NamedTuple):
    matches_by_day: dict[date, int]
    players_by_day: dict[date, int]
    players: int
    matches_by_game: dict[str, int]


def activity(*, days: int) -> Activity:
    """Over the last so many days, but for `matches_by_game`, which is of all time."""
    period = [timezone.now().date() - timedelta(days=ago) for ago in reversed(range(days))]
    start = datetime.combine(period[0], time(), timezone.get_current_timezone())

    def by_day(rows: QuerySet[Any], count: Count) -> dict[date, int]:
        # Not TruncDate, which on SQLite calls Python for every row.
        dated = rows.annotate(day=Left(Cast("created_at", TextField()), len("2027-01-31")))
        found = dict(dated.values_list("day").annotate(count=count))
        return {day: found.get(day.isoformat(), 0) for day in period}

    seats = Seat.objects.filter(created_at__gte=start)
    people = Count("player", distinct=True)
    return Activity(
        by_day(Match.objects.filter(created_at__gte=start), Count("*")),
        by_day(seats, people),
        seats.aggregate(people=people)["people"],
        dict(Match.objects.values_list("ruleset").annotate(count=Count("*")).order_by("ruleset")),
    )
