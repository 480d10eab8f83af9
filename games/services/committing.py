"""Making decided changes real: storing them, and telling those who should know."""

from collections.abc import Sequence
from functools import partial

from django.db import transaction

from core.hooks import Hook
from games import hooks
from games.live.hub import hub
from games.live.news import News
from games.store import writing
from games.store.change import Change
from games.store.snapshot import Snapshot


def commit(changes: Sequence[Change]) -> list[Change]:
    """Return those that stand. The others' matches had moved on, and nothing of them is stored."""
    standing = [change for change in changes if change.is_empty or _store(change)]
    for change in standing:
        if not change.is_empty:
            transaction.on_commit(partial(hub.announce, News(change.match, change.entries)))
    return standing


def _store(change: Change) -> bool:
    hook = _hook_for(change)
    if hook is None:
        return writing.save(change)
    with transaction.atomic(savepoint=False):
        if stored := writing.save(change):
            hook.tell(change.match)
    return stored


def _hook_for(change: Change) -> Hook[Snapshot] | None:
    if change.match.is_over and not change.before.is_over:
        return hooks.MATCH_ENDED
    if change.match.voided and not change.before.voided:
        return hooks.MATCH_VOIDED
    return None
