"""The one way in which a match changes."""

from collections.abc import Callable

from django.utils import timezone

from games.services import progress
from games.store import reading, writing
from games.store.change import Change
from games.store.snapshot import Snapshot


def change_match(match: Snapshot, action: Callable[[Change], None]) -> Change:
    """Apply an action and all that follows from it, and store the lot as one.

    No lock is held while the rules run. The write succeeds only if the match is still at the
    version that was read; if it is not, the action is judged again against the newer match. An
    action refuses by raising, and changes nothing by logging nothing. `match` is used up.
    """
    while True:
        change = Change(match, timezone.now())
        action(change)
        progress.advance(change)
        if not change.entries or writing.save(change):
            return change
        match = reading.load_many([match.id])[match.id]
