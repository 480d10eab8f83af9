"""Finding and removing idle guests who have had nothing to do with any other person."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db import connection, transaction
from django.db.models import Count, F, Model, Q, QuerySet
from django.utils import timezone

from core import database
from core.sql import fetch_for_each
from games.models import Card, Game, Match, Move, Performance, Pruning, Seat, Seek, SignOut
from games.store import analyses
from notices.models import Preference, PushSubscription
from players import presence
from players.models import FormerName, Player, Token

LISTED_AT_ONCE = 500
# What one transaction removes at most, unless a single match has more rows.
GUESTS_AT_ONCE, MATCHES_AT_ONCE, ROWS_AT_ONCE = 100, 100, 5000

# These go with a guest, or with a match. A row of any other table that refers to either is a tie
# to someone else, so a table that is added later keeps its guests until it is named here.
_OF_A_GUEST: Sequence[type[Model]] = (Token, FormerName, SignOut, Preference, PushSubscription)
_OF_A_MATCH: Sequence[type[Model]] = (Move, Card, Game, Seat, Performance, Seek)

_LOGGED = "SELECT object_id FROM django_admin_log WHERE object_id IN ({})"


class Guest(NamedTuple):
    id: UUID
    username: str
    last_seen_at: datetime
    matches: int
    rows: int


class _OwnMatch(NamedTuple):
    id: UUID
    guest: UUID
    rows: int


def find(idle_since: datetime) -> Iterator[Guest]:
    """It takes no lock, so `remove` asks again."""
    in_company = _in_a_log_with_others()
    idle = _idle(idle_since).order_by("id").values_list("id", "username", "last_seen_at")
    page = list(idle[:LISTED_AT_ONCE])
    while page:
        alone = _without_ties({row[0] for row in page} - in_company, idle_since)
        matches, rows = Counter[UUID](), Counter[UUID]()
        for match in _matches_of(alone):
            matches[match.guest] += 1
            rows[match.guest] += match.rows
        yield from (Guest(*row, matches[row[0]], rows[row[0]]) for row in page if row[0] in alone)
        page = list(idle.filter(id__gt=page[-1][0])[:LISTED_AT_ONCE])


def remove(guests: Sequence[Guest], idle_since: datetime) -> Iterator[Guest]:
    """Of those that `find` gave, yield each once it has gone. One who has come back stays."""
    with _no_search_for_references():
        for batch in _batches(guests):
            left = set(batch)
            while left:
                gone, left = _remove_some(left, idle_since)
                yield from (batch[each] for each in gone)
                database.let_others_write()


def _idle(since: datetime) -> QuerySet[Player]:
    is_banned = Q(is_active=False, deleted_at=None)
    guests = Player.objects.filter(~is_banned, is_guest=True, is_staff=False, is_superuser=False)
    # A player may have been there for up to a period after the time that is stored.
    return guests.filter(last_seen_at__lt=since - presence.PERIOD)


def _in_a_log_with_others() -> set[UUID]:
    """A table that was joined and left, or handed over, shows only in its log.

    This reads the whole log, so it is asked once. Whoever joins a table later is no longer idle.
    """
    visits = Move.objects.filter(player__isnull=False).exclude(player=F("match__creator"))
    pairs = visits.values_list("player", "match__creator").distinct()
    return {player for pair in pairs.iterator() for player in pair}


def _without_ties(guests: set[UUID], idle_since: datetime) -> set[UUID]:
    own = Match.objects.filter(creator__in=guests)
    people = Seat.objects.filter(match__in=own, player__isnull=False)
    ties: list[QuerySet[Any, Any]] = [
        # A move is stored before its worker stores that it has seen the player.
        own.filter(changed_at__gte=idle_since, creator__deleted_at=None).values_list("creator"),
        # Whoever paused a match has said when they will be back.
        own.filter(paused_until__gte=idle_since).values_list("creator"),
        Seat.objects.filter(player__in=guests)
        .exclude(match__creator=F("player"))
        .values_list("player"),
        people.exclude(match__creator=F("player")).values_list("match__creator"),
        # On a shared device, the other person has no account.
        people.values_list("player", "match").annotate(seats=Count("*")).filter(seats__gt=1),
    ]
    for rows, field in _referring_to(Player, but=(Match, *_OF_A_GUEST, *_OF_A_MATCH)):
        ties.append(rows.filter(**{f"{field}__in": guests}).values_list(field))
    for rows, field in _referring_to(Match, but=(Match, *_OF_A_MATCH)):
        ties.append(rows.filter(**{f"{field}__in": own}).values_list(f"{field}__creator"))
    tied = {row[0] for query in ties for row in query}

    owners = {str(match): guest for match, guest in own.values_list("id", "creator")}
    owners |= {str(guest): guest for guest in guests}
    return guests - tied - {owners[key] for (key,) in fetch_for_each(_LOGGED, list(owners))}


def _referring_to(
    model: type[Model], *, but: Collection[type[Model]]
) -> Iterator[tuple[QuerySet[Any], str]]:
    for relation in model._meta.get_fields(include_hidden=True):
        other: Any = relation.related_model
        if other and not relation.concrete and other not in but:
            yield other._default_manager.all(), relation.remote_field.name  # type: ignore[union-attr]


def _matches_of(guests: set[UUID]) -> list[_OwnMatch]:
    """Oldest first, as a match refers to its rematch."""
    own = Match.objects.filter(creator__in=guests).order_by("created_at")
    return list(
        map(_OwnMatch._make, own.values_list("id", "creator", F("version") + F("card_count")))
    )


def _batches(guests: Sequence[Guest]) -> Iterator[dict[UUID, Guest]]:
    batch: dict[UUID, Guest] = {}
    matches = rows = 0
    for guest in guests:
        matches, rows = matches + guest.matches, rows + guest.rows
        is_full = len(batch) == GUESTS_AT_ONCE or matches > MATCHES_AT_ONCE or rows > ROWS_AT_ONCE
        if batch and is_full:
            yield batch
            batch, matches, rows = {}, guest.matches, guest.rows
        batch[guest.id] = guest
    if batch:
        yield batch


@transaction.atomic
def _remove_some(guests: set[UUID], idle_since: datetime) -> tuple[set[UUID], set[UUID]]:
    """Return those who have gone, and those who have more matches to remove."""
    # An account that is locked is in use. Full locks, so that no new row can refer to these.
    accounts = _idle(idle_since).filter(id__in=guests).select_for_update(skip_locked=True)
    held = set(accounts.values_list("id", flat=True))
    list(Match.objects.filter(creator__in=held).order_by("id").select_for_update().values("id"))
    going = _without_ties(held, idle_since)

    matches, rows, count = _matches_of(going), 0, 0
    for match in matches[:MATCHES_AT_ONCE]:
        rows += match.rows
        count += rows <= ROWS_AT_ONCE or not count
    _delete_matches(matches[:count])
    for model in _OF_A_GUEST:
        model._default_manager.filter(player__in=going).delete()
    # Closed at once, so that nobody comes back to a part of their history, even if this is killed.
    unfinished = {match.guest for match in matches[count:]}
    Player.objects.filter(id__in=unfinished, deleted_at=None).update(
        deleted_at=timezone.now(), is_active=False, email=""
    )
    _delete(Player, going - unfinished)
    return going - unfinished, unfinished


def _delete_matches(matches: Sequence[_OwnMatch]) -> None:
    ids = [match.id for match in matches]
    Pruning.objects.bulk_create(Pruning(match=match.id, guest=match.guest) for match in matches)
    for model in _OF_A_MATCH:
        model._default_manager.filter(match__in=ids).delete()
    _delete(Match, ids)
    Pruning.objects.filter(match__in=ids).delete()
    analyses.delete(ids)


def _delete(model: type[Model], ids: Collection[UUID]) -> None:
    """Django's own would first read the whole log, for rows that refer to these."""
    if ids:
        gaps = ", ".join(["%s"] * len(ids))
        with connection.cursor() as cursor:
            sql = f"DELETE FROM {model._meta.db_table} WHERE id IN ({gaps})"
            cursor.execute(sql, [each.hex for each in ids])


@contextmanager
def _no_search_for_references() -> Iterator[None]:
    """SQLite's would too, for each guest. The ties are checked instead, with no other writer."""
    if database.IS_POSTGRESQL:
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA foreign_keys = OFF")
        try:
            yield
        finally:
            cursor.execute("PRAGMA foreign_keys = ON")
