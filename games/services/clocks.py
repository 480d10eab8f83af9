"""A match's one clock: starting it, stopping it, and judging whether it has run out.

While a match is active the clock times a turn. While it waits, it times the answer to an
invitation, a rematch, a search for a quick match or a fixture. Only this module sets it.
"""

from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from core.problems import Unavailable
from core.sql import Due, poll
from games.models import Match
from games.policies import POLICIES, Origin
from games.services import outages
from games.store.snapshot import Snapshot

WAIT_WITHOUT_A_TURN_TIME = timedelta(days=3)
# A move that came just in time may still be waiting its turn in another worker. So nobody but
# the player finds their deadline passed until this much later.
BENEFIT_OF_THE_DOUBT = timedelta(seconds=0.4)


class _Clock(NamedTuple):
    id: UUID
    status: str
    origin: Origin
    clock_started_at: datetime | None
    deadline: datetime | None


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


def start_turn(match: Snapshot, now: datetime) -> None:
    if not match.turn_seconds:
        stop(match)
        return
    if match.paused_until and match.paused_until <= now:
        match.paused_until = None
    match.clock_started_at = match.paused_until or now
    match.deadline = match.clock_started_at + timedelta(seconds=match.turn_seconds)


def pause(match: Snapshot, now: datetime, until: datetime) -> None:
    """Play may go on, but no turn's time starts before then. This turn's starts afresh."""
    match.paused_until = until
    start_turn(match, now)


def start_waiting(match: Snapshot, now: datetime, until: datetime | None = None) -> None:
    """By default for about a turn, as whoever offers must still be there when play starts."""
    turn = timedelta(seconds=match.turn_seconds or 0) or WAIT_WITHOUT_A_TURN_TIME
    match.clock_started_at = now
    match.deadline = until or now + max(turn, match.policy.shortest_wait)
    stop_unless_awaited(match)


def stop_unless_awaited(match: Snapshot) -> None:
    """For a waiting match, when its seats have changed."""
    if not (match.kept_seats() or (match.open_seats() and match.policy.lapses_until_full)):
        stop(match)


def stop(match: Snapshot) -> None:
    match.clock_started_at = match.deadline = match.paused_until = None


def last_quarter_begins(started_at: datetime, deadline: datetime) -> datetime:
    return deadline - (deadline - started_at) / 4


def has_run_out(match: Snapshot, now: datetime, arrival: datetime | None) -> bool:
    """`arrival` is when a move came from the player on the clock, who is judged by that."""
    if arrival is None:
        return _is_overdue(match, now - BENEFIT_OF_THE_DOUBT)
    if not _has_passed(match, arrival):
        return False
    if _has_timely_move_in_hand(match):
        raise Unavailable("An earlier request for this turn is still in hand. Repeat this one.")
    return True


def overdue_matches(moment: datetime | None = None) -> list[UUID]:
    moment = moment or timezone.now()
    if not any(poll(Due(Match, "due_at", moment))):
        return []
    due = Match.objects.filter(due_at__lte=moment).order_by("due_at")
    found = [_Clock(*row) for row in due.values_list(*_Clock._fields)]
    if any(match.deadline and match.deadline > moment for match in found):
        with transaction.atomic():
            put_off = due.filter(deadline__gt=moment).select_for_update(
                no_key=True, skip_locked=True
            )
            Match.objects.filter(id__in=put_off.values("id")).update(due_at=F("deadline"))
    return [match.id for match in found if _is_overdue(match, moment)]


def _is_overdue(match: Snapshot | _Clock, moment: datetime) -> bool:
    return _has_passed(match, moment) and not _has_timely_move_in_hand(match)


def _has_timely_move_in_hand(match: Snapshot | _Clock) -> bool:
    return match.status == "active" and any(
        move.match_id == match.id and match.deadline and move.arrival < match.deadline
        for move in _moves_in_hand.copy()
    )


def _has_passed(match: Snapshot | _Clock, moment: datetime) -> bool:
    """A clock that ran through an outage has extra time once the server is back."""
    if match.deadline is None or moment < match.deadline:
        return False
    if (serving_since := outages.serving_since()) is None:
        return False
    if match.status == "waiting" and not POLICIES[match.origin].lapse_is_a_loss:
        return True
    if match.clock_started_at and match.clock_started_at >= serving_since:
        return True
    return moment >= serving_since + timedelta(seconds=settings.CLOCK_GRACE_SECONDS)
