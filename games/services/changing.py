"""The one way in which a match changes."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.live.hub import hub
from games.live.news import News
from games.services import clocks, progress, standings
from games.store import reading, writing
from games.store.change import Change
from games.store.snapshot import Snapshot


def change_match(match: Snapshot, action: Callable[[Change], None] = lambda _: None) -> Change:
    """Apply an action and all that follows from it, and store the lot as one.

    No lock is held while the rules run. The write succeeds only if the match is still at the
    version that was read; if it is not, the action is judged again against the newer match. An
    action refuses by raising, and changes nothing by logging nothing. `match` is used up.
    """
    while True:
        change = Change(match, timezone.now())
        # A deadline that has passed comes first, whether or not anyone has noticed it yet.
        overdue = clocks.is_overdue(match, change.now)
        (clocks.expire if overdue else action)(change)
        progress.advance(change)
        if _store(change) and not overdue:
            return change
        match = reading.reload(match.id)


def enforce_deadline(match_id: UUID) -> None:
    change_match(reading.reload(match_id))


def _store(change: Change) -> bool:
    if not change.entries:
        return True
    finishes = change.match.status == "finished" != change.base_status
    voids = change.entries[-1].kind == "void"
    with transaction.atomic(savepoint=False) if finishes or voids else nullcontext():
        if not writing.save(change):
            return False
        if finishes or voids:
            (standings.count if finishes else standings.discount)(change.match)
    transaction.on_commit(partial(hub.announce, News(change.match, change.entries)))
    return True
