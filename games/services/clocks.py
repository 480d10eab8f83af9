"""When a deadline counts, and what happens then."""

from datetime import datetime, timedelta
from uuid import UUID

from django.conf import settings
from django.db.models import F
from django.utils import timezone

from games.models import Match
from games.services import progress
from games.store.change import Change
from games.store.snapshot import Snapshot

_serving_since = timezone.now()


def begin_grace() -> None:
    """Give players time to come back after an outage, before their clocks can run out."""
    global _serving_since
    _serving_since = timezone.now()


def is_overdue(match: Snapshot | Match, now: datetime) -> bool:
    if match.deadline is None or now < match.deadline:
        return False
    if match.status == "waiting":
        return True
    was_set = match.deadline - timedelta(seconds=match.turn_seconds or 0)
    grace = timedelta(seconds=settings.CLOCK_GRACE_SECONDS)
    return was_set >= _serving_since or now >= _serving_since + grace


def overdue_matches() -> list[UUID]:
    now = timezone.now()
    due = Match.objects.filter(due_at__lte=now)
    found = list(due.only("status", "deadline", "turn_seconds"))
    if any(match.deadline and match.deadline > now for match in found):
        due.filter(deadline__gt=now).update(due_at=F("deadline"))
    return [match.id for match in found if is_overdue(match, now)]


def expire(change: Change) -> None:
    if change.match.to_move is None:
        progress.abandon(change)  # A quick match that found no opponent.
    else:
        progress.withdraw(change, change.match.to_move, "timeout", actor=None)
