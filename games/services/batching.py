"""Moves that are already waiting share one read, one write and one flush.

Each still goes through its view and `change_match`, but its change is held back. Its answer is
good only once the batch is stored. Whatever is out of the ordinary is played again, alone.
"""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.utils import timezone

from core import database
from games.services import outages
from games.services.bot_seats import MOST_THINKING_BOTS
from games.services.committing import commit
from games.store import reading
from games.store.change import Change
from games.store.snapshot import Snapshot

logger = logging.getLogger(__name__)


@dataclass(slots=True)
class Place:
    """One request's part in a batch."""

    match_id: UUID
    digest: str | None  # Of the token that it sent.
    play: Callable[["Place"], None]
    found: Snapshot | None = None
    holder: UUID | None = None
    held: Change | None = None
    is_settled: bool = False  # If not, its answer is void and it must be played alone.

    def hold(self, changes: Sequence[Change]) -> list[Change]:
        """Stands in for `commit`."""
        (change,) = changes
        if change.is_empty or change.is_timeout:
            return commit(changes)
        self.held = change
        return [change]


def play_together(places: Sequence[Place]) -> None:
    """Raise only if the database is unavailable, and then none of them may be confirmed."""
    try:
        with outages.noticed():
            database.plan_for_keys()
            playing = _play(places)
        # A match's end may have to wait for ratings, which the others should not.
        held = [each.held for each in playing if each.held and not each.held.ends_match]
        stored = commit(held, wait=False)
    except Exception as error:
        if database.is_unavailable(error):
            raise
        logger.warning("A batch failed, so its moves are played alone: %s", type(error).__name__)
        return
    for place in playing:
        place.is_settled = place.held is None or place.held in stored


def _play(places: Sequence[Place]) -> list[Place]:
    # A retry or a rival is judged afterwards, against what the first has done.
    firsts: dict[UUID, Place] = {}
    for place in places:
        firsts.setdefault(place.match_id, place)
    found = reading.load_with_holders([(key, place.digest) for key, place in firsts.items()])
    playing, now = [], timezone.now()
    for place in firsts.values():
        place.found, place.holder = found.get(place.match_id, (None, None))
        if place.found is None or _is_ordinary(place.found, now):
            place.play(place)
            playing.append(place)
    return playing


def _is_ordinary(match: Snapshot, now: datetime) -> bool:
    if match.deadline and match.deadline <= now:
        return False
    return sum(seat.thinks for seat in match.seats) <= MOST_THINKING_BOTS
