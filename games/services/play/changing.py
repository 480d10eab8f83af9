"""The one way in which a match changes: it is decided in memory, and then committed.

Locks are taken in one order everywhere, so nothing deadlocks: a competition, accounts by id,
circles, the queue of quick matches, matches by id, a circle's record, then ratings by player.
"""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from datetime import datetime
from functools import partial
from time import monotonic
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from core import database
from core.quotas import SPENDER
from games import hooks
from games.live.hub import hub
from games.live.news import News
from games.models import Match
from games.selectors.matches import ids_of
from games.services import clocks, outages, ratings
from games.services.play import progress, storage
from games.store import reading, writing
from games.store.change import Change
from games.store.snapshot import Snapshot
from games.store.writing import Idempotency

AT_ONCE, SECONDS_AT_ONCE = 250, 0.1
# The end of a match reads its whole log for the statistics.
ENTRIES_AT_ONCE = 10_000

# An action refuses by raising, and changes nothing by logging nothing.
Action = Callable[[Change], None]


def nothing(change: Change) -> None:
    """The action that leaves a match to its clock and its bots."""


def change_match(
    match: Snapshot, action: Action = nothing, *, arrival: datetime | None = None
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
    change.is_timeout = clocks.has_run_out(match, now, arrival)
    if change.is_timeout:
        progress.time_out(change)
    else:
        action(change)
    progress.advance(change)
    return change


def change_matches(match_ids: Sequence[UUID], action: Action = nothing) -> None:
    """Apply an action that never refuses to those that are not over, in bulk.

    It commits often, and holds no lock while the rules run. A match that is locked or has moved
    on is passed over.
    """
    for first in range(0, len(match_ids), AT_ONCE):
        waiting = deque(reading.load_many(match_ids[first : first + AT_ONCE]).values())
        while waiting:
            changes, entries, stop_at = [], 0, monotonic() + SECONDS_AT_ONCE
            while waiting and entries < ENTRIES_AT_ONCE and monotonic() < stop_at:
                entries += waiting[0].version
                changes.append(_decide_anyway(waiting.popleft(), action))
            commit(changes, wait=False)
            database.let_others_write()


def change_every_match(match_ids: Sequence[UUID], action: Action) -> None:
    """The same for a few, within the caller's transaction, with none passed over."""
    commit([_decide_anyway(match, action) for match in lock_matches(match_ids)])


def lock_matches(match_ids: Sequence[UUID]) -> list[Snapshot]:
    """As they then stay, until the caller's transaction ends."""
    return list(reading.load_many(lock_rows(match_ids)).values())


def lock_rows(match_ids: Sequence[UUID]) -> list[UUID]:
    """The same, without loading them."""
    return ids_of(
        Match.objects.filter(id__in=match_ids).order_by("id").select_for_update(no_key=True)
    )


def _decide_anyway(match: Snapshot, action: Action) -> Change:
    """A timeout does not take the action's place here, but comes before it."""
    change = decide(match, nothing if match.is_over else action, timezone.now())
    if change.is_timeout:
        action(change)
        progress.advance(change)
    return change


def commit(changes: Sequence[Change], *, wait: bool = True) -> list[Change]:
    """Return those that stand. The others' matches had moved on, and nothing of them is stored.

    Without `wait`, a match that is locked is taken to have moved on. Wait for several only if
    they are already locked, or two such commits could deadlock.
    """
    contenders: dict[UUID, Change] = {}
    for change in changes:
        if not change.is_empty:
            contenders.setdefault(change.match.id, change)  # Of rivals, the first.
    stored = _store(list(contenders.values()), wait) if contenders else []
    return [change for change in changes if change.is_empty or change in stored]


def commit_new(changes: list[Change], idempotency: Idempotency | None = None) -> None:
    """For matches that are not stored yet. Call it within a transaction."""
    tallies = ratings.tallies_ahead(changes)
    writing.insert(changes, idempotency)
    _tell(changes, tallies)
    for change in changes:
        storage.pay_for(change, SPENDER.get(), is_new=True)


def _store(changes: list[Change], wait: bool) -> list[Change]:
    has_listeners = any(change.ends_match or change.voids_match for change in changes)
    with outages.noticed():
        tallies = ratings.tallies_ahead(changes) if has_listeners else {}
        with transaction.atomic(savepoint=False) if has_listeners else nullcontext():
            stored = writing.save(changes, wait=wait)
            _tell(stored, tallies)
    if spender := SPENDER.get():
        for change in stored:
            storage.pay_for(change, spender)
    return stored


def _tell(stored: list[Change], tallies: dict[Change, hooks.Tallied]) -> None:
    if ended := [change.match for change in stored if change.ends_match]:
        hooks.MATCHES_ENDED.tell(ended)
        ratings.count(ended, [tallies[change] for change in stored if change in tallies])
    if voided := [change.match for change in stored if change.voids_match]:
        hooks.MATCHES_VOIDED.tell(voided)
    news = [News(change.match, change.entries, change.unseated) for change in stored]
    transaction.on_commit(partial(hub.announce, news))
