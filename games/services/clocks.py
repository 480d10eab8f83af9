"""When a deadline counts, and what happens then."""

from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from core.problems import Unavailable
from core.rows import for_sql
from core.sql import fetch
from games.models import Match
from games.services import outages, progress
from games.store.change import Change
from games.store.snapshot import Snapshot

# A move that came just in time may still be waiting its turn in another worker. So nobody but
# the player finds their deadline passed until this much later.
BENEFIT_OF_THE_DOUBT = timedelta(seconds=0.4)

_ANY_DUE = "SELECT 1 FROM games_match WHERE due_at <= %s ORDER BY due_at LIMIT 1"


class _Clock(NamedTuple):
    id: UUID
    status: str
    deadline: datetime | None
    turn_seconds: int | None
    competition: UUID | None
    created_at: datetime


class MoveInHand:
    """While this worker has a move that came in time, it does not end that turn."""

    __slots__ = ("arrival", "match_id")

    def __init__(self, match_id: UUID, arrival: datetime) -> None:
        self.match_id, self.arrival = match_id, arrival

    def __enter__(self) -> None:
        _moves_in_hand.add(self)

    def __exit__(self, *error: object) -> None:
        _moves_in_hand.remove(self)


_moves_in_hand: set[MoveInHand] = set()


def is_late(match: Snapshot, arrival: datetime) -> bool:
    """Whether a move by the player on the clock came too late."""
    if not _has_run_out(match, arrival):
        return False
    if _has_timely_move_in_hand(match):
        raise Unavailable("An earlier request for this turn is still in hand. Repeat this one.")
    return True


def is_overdue(match: Snapshot | _Clock, moment: datetime) -> bool:
    return _has_run_out(match, moment) and not _has_timely_move_in_hand(match)


def _has_timely_move_in_hand(match: Snapshot | _Clock) -> bool:
    return match.status == "active" and any(
        move.match_id == match.id and match.deadline and move.arrival < match.deadline
        for move in _moves_in_hand.copy()
    )


def _has_run_out(match: Snapshot | _Clock, moment: datetime) -> bool:
    if match.deadline is None or moment < match.deadline:
        return False
    if (serving_since := outages.serving_since()) is None:
        return False
    if match.status == "active":
        was_set = match.deadline - timedelta(seconds=match.turn_seconds or 0)
    elif match.competition:
        was_set = match.created_at
    else:
        return True  # An offer that lapses costs nobody anything.
    grace = timedelta(seconds=settings.CLOCK_GRACE_SECONDS)
    return was_set >= serving_since or moment >= serving_since + grace


def overdue_matches(moment: datetime | None = None) -> list[UUID]:
    moment = moment or timezone.now()
    if not fetch(_ANY_DUE, [for_sql(moment)]):  # Asked many times a second, so it is plain SQL.
        return []
    due = Match.objects.filter(due_at__lte=moment).order_by("due_at")
    found = [_Clock(*row) for row in due.values_list(*_Clock._fields)]
    if any(match.deadline and match.deadline > moment for match in found):
        with transaction.atomic():
            put_off = due.filter(deadline__gt=moment).select_for_update(
                no_key=True, skip_locked=True
            )
            Match.objects.filter(id__in=put_off.values("id")).update(due_at=F("deadline"))
    return [match.id for match in found if is_overdue(match, moment)]


def expire(change: Change) -> None:
    if change.match.to_move is None:
        progress.abandon(change, "lapsed")  # A quick match or an offer that nobody took up.
    else:
        progress.withdraw(change, change.match.to_move, "timeout", actor=None)
