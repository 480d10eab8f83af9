"""A match as it stood after each entry."""

from collections.abc import Iterator
from uuid import UUID

from msgspec import structs

from games.models import Game
from games.perspective import table_for
from games.rulesets.protocol import State
from games.selectors.history import entries_after
from games.store.snapshot import Entry, Snapshot


def replay(*, match: Snapshot, first: int, last: int) -> Iterator[tuple[Entry, State | None]]:
    """Yield each entry from `first` to `last` with the state after it: None before the start.

    Play resumes from the start of the game that `first` falls in, so a late page of a long match
    costs no more than an early one.
    """
    games = Game.objects.filter(match=match.id).values_list("start_version", "start_state")
    start = games.filter(start_version__lte=first).order_by("-number").first()
    start = start or games.filter(number=1).first()
    state = None
    version = min(first, start[0]) if start else first
    for entry in entries_after(match=match, version=version - 1, up_to=last):
        if start and entry.version == start[0]:
            state = match.rules.load_state(start[1])
        elif entry.move:
            state = match.rules.play(state, entry.move).state
        if entry.version >= first:
            yield entry, state


def entries_with_tables(
    *, match: Snapshot, viewer: UUID | None, first: int, last: int
) -> list[Entry]:
    def with_table(entry: Entry, state: State | None) -> Entry:
        seats = match.held_by(viewer, at_version=entry.version)
        return structs.replace(entry, table=state and table_for(match.rules, state, seats))

    return [with_table(*moment) for moment in replay(match=match, first=first, last=last)]
