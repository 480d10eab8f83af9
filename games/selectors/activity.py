"""Who played what in a period of whole UTC days, in the same few queries however long it is."""

from collections import Counter, defaultdict
from datetime import UTC, date, datetime, time, timedelta
from typing import Any, NamedTuple

from django.db.models import Count, Exists, F, JSONField, OuterRef, Q, QuerySet, TextField
from django.db.models.fields.json import KeyTextTransform
from django.db.models.functions import Cast, Coalesce, Left, Now

from games.models import Match, Move, Seat
from players.models import Player

DAY = timedelta(days=1)
MOST_REGULARS = 10

# A player's id as the database writes it, since making UUIDs of thousands takes too long.
PlayerKey = str


class Kind(NamedTuple):
    """All that sets a match apart, for counting."""

    ruleset: str
    options: str
    origin: str
    is_in_circle: bool
    status: str
    reason: str | None  # Of its result, or for which it was abandoned.
    voided: bool
    is_paused: bool | None
    has_company: bool  # Whether it seats anyone but its creator.


class Activity(NamedTuple):
    """Matches go by when they were created. A player is one who made a move."""

    matches_by_day: Counter[date]
    kinds: Counter[Kind]
    days_played: dict[PlayerKey, set[date]]
    guests: set[PlayerKey]  # Those who may have played.
    newcomers: set[PlayerKey]  # All who joined, whether or not they played.
    earlier: set[PlayerKey]  # The players of the matches of as many days before.
    regulars: dict[str, int]  # By username, the days played by those with the most.


def activity(first: date, last: date) -> Activity:
    start, end = (datetime.combine(day, time(), UTC) for day in (first, last + DAY))
    created = Match.objects.filter(created_at__gte=start, created_at__lt=end)
    by_day = created.values_list(_day_of("created_at")).annotate(count=Count("*"))
    days_played: dict[PlayerKey, set[date]] = defaultdict(set)
    for day, player in _who_moved(start, end):
        days_played[player].add(date.fromisoformat(day))
    return Activity(
        Counter({date.fromisoformat(day): count for day, count in by_day}),
        _kinds_of(created),
        days_played,
        _keys_of(Player.objects.filter(is_guest=True, last_seen_at__gte=start - DAY)),
        _keys_of(Player.objects.filter(joined_at__gte=start, joined_at__lt=end)),
        _keys_of(_players_of_matches(start - (end - start), start)),
        _regulars(days_played),
    )


def _kinds_of(matches: QuerySet[Match]) -> Counter[Kind]:
    others = Seat.objects.filter(match=OuterRef("id"), kind="player", accepted=True)
    reason = KeyTextTransform("reason", Cast("result", JSONField()))
    rows = matches.annotate(
        is_in_circle=Q(circle__isnull=False),
        is_paused=Q(paused_until__gt=Now()),
        reason=Coalesce(reason, "abandoned_because", output_field=TextField()),
    ).values_list(*Kind._fields[:-1])
    # Counted, as to group by it would look at each match's seats twice.
    has_company = Exists(others.exclude(player=OuterRef("creator")))
    counts = rows.annotate(count=Count("*"), together=Count("id", filter=has_company))
    kinds = Counter[Kind]()
    for *kind, count, together in counts:
        kinds[Kind._make([*kind, True])] = together
        kinds[Kind._make([*kind, False])] = count - together
    return +kinds  # Without those of which there are none.


def _who_moved(start: datetime, end: datetime) -> QuerySet[Any, tuple[str, PlayerKey]]:
    """Each day, with each player who moved on it.

    The log has no index by time, as that would slow each move. Most matches last less than a day,
    and their own rows say who moved.
    """
    matches = Match.objects.alias(
        first_day=_day_of("started_at"), last_day=_day_of(Coalesce("finished_at", "changed_at"))
    )
    has_moved = F("seats_moved").bitrightshift(F("seats__number")).bitand(1)
    brief = matches.alias(has_moved=has_moved).filter(
        Q(finished_at__gte=start, finished_at__lt=end) | Q(status="active"),
        first_day=F("last_day"),
        has_moved=1,
        started_at__gte=start,
        started_at__lt=end,
    )
    longer = matches.filter(
        Q(finished_at__gte=start) | Q(status="active"),
        first_day__lt=F("last_day"),
        started_at__lt=end,
    )
    moves = Move.objects.filter(
        match__in=longer.values("id"),
        kind="move",
        player__isnull=False,
        created_at__gte=start,
        created_at__lt=end,
    )
    return brief.values_list(_day_of("started_at"), _text_of("seats__player")).union(
        moves.values_list(_day_of("created_at"), _text_of("player"))
    )


def _players_of_matches(start: datetime, end: datetime) -> QuerySet[Player]:
    """One index names all who sat down, and then one match of each will do to show a move."""
    seats = Seat.objects.filter(created_at__gte=start, created_at__lt=end)
    has_moved = F("match__seats_moved").bitrightshift(F("number")).bitand(1)
    moved = seats.alias(has_moved=has_moved).filter(player=OuterRef("id"), has_moved=1)
    return Player.objects.filter(Exists(moved), id__in=seats.values("player"))


def _regulars(days_played: dict[PlayerKey, set[date]]) -> dict[str, int]:
    best = sorted(days_played, key=lambda key: (-len(days_played[key]), key))[:MOST_REGULARS]
    names = dict(Player.objects.filter(id__in=best).values_list(_text_of("id"), "username"))
    return {names[key]: len(days_played[key]) for key in best if key in names}  # Or just pruned.


def _keys_of(players: QuerySet[Player]) -> set[PlayerKey]:
    return set(players.values_list(_text_of("id"), flat=True))


def _day_of(moment: str | Coalesce) -> Left:
    """Not TruncDate, which on SQLite calls Python for every row."""
    return Left(_text_of(moment), len("2027-01-31"))


def _text_of(value: str | Coalesce) -> Cast:
    return Cast(value, TextField())
