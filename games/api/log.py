"""A page of a match's log, for any endpoint that lists it."""

from urllib.parse import unquote_to_bytes
from uuid import UUID

from django.http import HttpRequest

from core.api.paging import Counter, Page, Row, page_of
from core.lanes import Lane
from games.api.queries import LogQuery
from games.api.streams import require_reached
from games.selectors import history
from games.selectors.replay import entries_with_tables
from games.store.snapshot import Entry, Snapshot


def slow_for_replays(query_string: bytes) -> Lane:
    return "slow" if b"tables" in unquote_to_bytes(query_string) else "quick"


def page_of_log(
    request: HttpRequest, query: LogQuery, *, match: Snapshot, viewer: UUID | None
) -> Page[Entry]:
    def show(rows: list[Row]) -> list[Entry]:
        if not rows:
            return []
        first, last = rows[0]["version"], rows[-1]["version"]
        if query.tables:
            return entries_with_tables(match=match, viewer=viewer, first=first, last=last)
        return history.entries_after(match=match, version=first - 1, up_to=last)

    require_reached(match, query.after, "after")
    versions = history.versions_after(match=match, version=query.after)
    return page_of(request, query, versions, {"version": Counter}, show)
