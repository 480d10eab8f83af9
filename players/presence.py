"""When this worker last heard from each player."""

from datetime import UTC, datetime, timedelta
from time import time
from uuid import UUID

LASTS = timedelta(seconds=30)

_heard_at: dict[UUID, float] = {}


def note(player_id: UUID) -> None:
    _heard_at[player_id] = time()


def present_until(player_id: UUID) -> datetime:
    return datetime.fromtimestamp(_heard_at.get(player_id, 0), UTC) + LASTS


def forget_the_absent() -> None:
    long_ago = time() - LASTS.total_seconds()
    for player_id, heard_at in _heard_at.copy().items():
        if heard_at < long_ago:
            _heard_at.pop(player_id, None)
