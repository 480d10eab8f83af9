"""The one way in which a match changes: it is decided in memory, and then committed.

Locks are taken in one order everywhere, so nothing deadlocks: accounts by id, then matches by id,
then ratings by player and game.
"""

from collections.abc import Callable, Sequence
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.models import Match
from games.services import clocks, progress
from games.services.committing import Commit, commit
from games.store import reading
from games.store.change import Change
from games.store.snapshot import Snapshot

# An action refuses by raising, and changes nothing by logging nothing.
Action = Callable[[Change], None]


def nothing(change: Change) -> None:
    """The action that leaves a match to its clock and its bots."""


def change_match(
    match: Snapshot,
    action: Action = nothing,
    *,
    arrival: datetime | None = None,
    commit: Commit = commit,
) -> Change:
    """Apply an action and all that follows from it, and store the lot as one.

    No lock is held while the rules run. The write succeeds only if the match is still at the
    version that was read; if it is not, the action is judged again against the newer match.
    `match` is used up. `arrival` is when a move came from the player whose clock is running.
    """
    while True:
        change = decide(match, action, timezone.now(), arrival)
        if commit([change]) and not change.is_timeout:
            return change
        match = reading.reload(match.id)


def decide(
    match: Snapshot, action: Action, now: datetime, arrival: datetime | None = None
) -> Change:
    """Work out what becomes of a match, and store nothing.

    A deadline that has passed comes first, whether or not anyone has noticed it yet. The change
    is then that timeout alone, and the action is still to be judged.
    """
    change = Change(match, now)
    change.is_timeout = clocks.is_overdue(match, arrival or now - clocks.BENEFIT_OF_THE_DOUBT)
    if change.is_timeout:
        clocks.expire(change)
    else:
        action(change)
    progress.advance(change)
    return change


@transaction.atomic
def change_matches(
    match_ids: Sequence[UUID], action: Action = nothing, *, skip_locked: bool = False
) -> None:
    """Apply an action that never refuses to those that are not over, under lock and in bulk."""
    under_way = Match.objects.filter(id__in=match_ids, finished_at=None).order_by("id")
    held = under_way.select_for_update(no_key=True, skip_locked=skip_locked)
    matches = reading.load_many(list(held.values_list("id", flat=True)))
    changes = [decide(match, action, timezone.now()) for match in matches.values()]
    for change in changes:
        if change.is_timeout:
            action(change)
            progress.advance(change)
    commit(changes)
