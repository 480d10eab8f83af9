"""The one way in which a match changes: it is decided in memory, and then committed."""

from collections.abc import Callable
from datetime import datetime
from uuid import UUID

from django.utils import timezone

from games.services import clocks, progress
from games.services.committing import commit
from games.store import reading
from games.store.change import Change
from games.store.snapshot import Snapshot

# An action refuses by raising, and changes nothing by logging nothing.
Action = Callable[[Change], None]


def change_match(match: Snapshot, action: Action = lambda _: None) -> Change:
    """Apply an action and all that follows from it, and store the lot as one.

    No lock is held while the rules run. The write succeeds only if the match is still at the
    version that was read; if it is not, the action is judged again against the newer match.
    `match` is used up.
    """
    while True:
        change = decide(match, action, timezone.now())
        if commit([change]) and not change.is_timeout:
            return change
        match = reading.reload(match.id)


def decide(match: Snapshot, action: Action, now: datetime) -> Change:
    """Work out what becomes of a match, and store nothing.

    A deadline that has passed comes first, whether or not anyone has noticed it yet. The change
    is then that timeout alone, and the action is still to be judged.
    """
    change = Change(match, now)
    change.is_timeout = clocks.is_overdue(match, now)
    if change.is_timeout:
        clocks.expire(change)
    else:
        action(change)
    progress.advance(change)
    return change


def enforce_deadline(match_id: UUID) -> None:
    change_match(reading.reload(match_id))
