"""Answers that wait for a match to change. They wait on the event loop, with no thread."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Annotated, Any
from uuid import UUID

import msgspec
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.views import APIView

from core import limits
from core.api.contract import Contract
from core.api.reading import read_headers, read_query
from core.api.rendering import Answer
from core.problems import Fault, Invalid, Throttled
from games.api.queries import Version
from games.live.hub import hub
from games.perspective import UpdateView, match_view, may_see
from games.selectors.history import entries_after
from games.selectors.matches import visible_match
from games.store.snapshot import Entry, Snapshot
from players.authentication import caller, device

EVENT_STREAM = "text/event-stream"
_UNBUFFERED = {"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"}


class StreamQuery(Struct):
    after: Annotated[Version | None, Meta(description="Start with the entries after this.")] = None


class StreamHeaders(Struct, rename={"last_event_id": "Last-Event-ID"}):
    last_event_id: Annotated[Version | None, Meta(description="Takes the place of `after`.")] = None


class ServerSentEvent(Struct):
    id: Annotated[str, Meta(description="The match's version.")]
    data: Annotated[str, Meta(description="An `Update`, as JSON.")]


class Stream(APIView):
    @Contract(
        "stream_match",
        "Moves",
        query=StreamQuery,
        headers=StreamHeaders,
        answer=ServerSentEvent,
        media_types=[EVENT_STREAM],
    )
    def get(self, request: Request, match_id: UUID) -> HttpResponseBase:
        """Follow a match as server-sent events.

        Each event's `id` is the version and its `data` an `Update`, as `play_move` gives. The first
        comes at once. No entry is skipped or repeated, and the stream ends with the match.
        """
        viewer = caller(request).id
        match = visible_match(viewer=viewer, match_id=match_id)
        first = _event(match, entries_after(match=match, version=_start(request, match)), viewer)
        if match.is_over or request.method == "HEAD" or not hub.loop:
            return HttpResponse(first, EVENT_STREAM, headers=_UNBUFFERED)
        require_room_to_watch(viewer)
        events = _events([first], match.id, viewer, device(request), match.version)
        return StreamingHttpResponse(events, EVENT_STREAM, headers=_UNBUFFERED)


def require_room_to_watch(viewer: UUID) -> None:
    if not hub.has_room_for(viewer):
        raise Throttled(5, f"You have {limits.STREAMS} streams and held requests open. Close some.")


def _start(request: Request, match: Snapshot) -> int:
    given = {
        "Last-Event-ID": read_headers(request, StreamHeaders).last_event_id,
        "after": read_query(request, StreamQuery).after,
    }
    for name, version in given.items():
        if version is not None:
            if version > match.version:
                raise Invalid(Fault(name, f"The match is only at version {match.version}."))
            return version
    return match.version


async def _events(
    first: list[bytes], match_id: UUID, viewer: UUID, token: str, version: int
) -> AsyncIterator[bytes]:
    # Nothing that has been sent stays referred to, so that an idle stream is small.
    yield first.pop()
    with hub.watch(match_id, viewer, token, version) as watch:
        while not watch.ended:
            if news := await watch.next():
                watch.ended = news.match.is_over or not may_see(news.match, viewer)
                if may_see(news.match, viewer):
                    yield _event(news.match, news.entries, viewer)
                del news
            elif not (watch.ended or watch.missed):
                yield b": heartbeat\n\n"


def _event(match: Snapshot, entries: list[Entry], viewer: UUID) -> bytes:
    update = UpdateView(match_view(match, viewer), entries)
    return b"id: %d\ndata: %s\n\n" % (match.version, msgspec.json.encode(update))


class HeldResponse(Answer):
    """The server holds this back until the match passes a version, and then answers afresh."""

    def __init__(
        self, data: Any, request: Request, *, match_id: UUID, version: int, seconds: float
    ) -> None:
        super().__init__(data)
        self._watching = (match_id, caller(request).id, device(request), version)
        self._seconds = seconds

    async def hold(self) -> None:
        with hub.watch(*self._watching) as watch, suppress(TimeoutError):
            async with asyncio.timeout(self._seconds):
                while not (await watch.next() or watch.ended):
                    pass
