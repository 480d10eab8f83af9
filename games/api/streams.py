"""Answers that wait for a match to change. They wait on the event loop, with no thread."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress
from functools import partial
from typing import Annotated
from uuid import UUID

import msgspec
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from msgspec import Meta, Struct

from core.api.compression import GzipStream, takes_gzip
from core.api.endpoints import Endpoint
from core.api.rendering import EventStream
from core.problems import Fault, Invalid, Throttled, Unavailable
from games import limits
from games.api.matches import VisibleMatch
from games.api.queries import Version
from games.live.hub import hub
from games.perspective import UpdateView, match_view, may_still_see
from games.selectors.history import entries_after
from games.selectors.matches import watching_as
from games.store.snapshot import Entry, Revision, Snapshot
from players.authentication import Caller, Device
from players.profiles import PlayerView, profile_of

EVENT_STREAM = "text/event-stream"
HEARTBEAT = b": heartbeat\n\n"
_UNBUFFERED = {"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"}
_GZIPPED = _UNBUFFERED | {"Content-Encoding": "gzip"}


class StreamQuery(Struct):
    compress: Annotated[
        bool, Meta(description="With `Accept-Encoding: gzip`: gzip, flushed after each event.")
    ] = False


class MatchStreamQuery(StreamQuery):
    after: Annotated[Version | None, Meta(description="Start with the entries after this.")] = None


class StreamHeaders(Struct, rename={"last_event_id": "Last-Event-ID"}):
    last_event_id: Annotated[Version | None, Meta(description="Takes the place of `after`.")] = None


class ServerSentEvent(Struct):
    id: Annotated[str, Meta(description="The match's version.")]
    data: Annotated[str, Meta(description="An `Update`, as JSON.")]


@Endpoint("stream_match", "Moves", lane="quick", answer=ServerSentEvent, media_types=[EVENT_STREAM])
def stream_match(
    request: HttpRequest,
    caller: Caller,
    device: Device,
    match: VisibleMatch,
    headers: StreamHeaders,
    query: MatchStreamQuery,
) -> HttpResponseBase:
    """Follow a match as server-sent events.

    Each event's `id` is the version and its `data` an `Update`, as `play_move` gives. The first
    comes at once. No entry is skipped or repeated, and the stream ends with the match. A proposal
    or a reaction comes as an event with the same `id`, and no entries.
    """
    viewer = profile_of(caller)
    missed = entries_after(match=match, version=_start(match, headers, query))
    circle = None if match.seats_of(caller.id) else match.circle
    member = watching_as(match, caller.id)
    first = _event(match, missed, viewer, member)
    rest = (
        None
        if match.is_over
        else partial(_events, match.id, viewer, device, match.revision, circle, member)
    )
    return event_stream(request, query, caller.id, first, rest)


def event_stream(
    request: HttpRequest,
    query: StreamQuery,
    viewer: UUID,
    first: bytes,
    rest: Callable[[], AsyncGenerator[bytes, None]] | None,
) -> HttpResponseBase:
    # Only on request, as some clients accept gzip by default and then hold it back until its end.
    is_gzipped = query.compress and takes_gzip(request.headers.get("Accept-Encoding", ""))
    gzip, headers = (GzipStream(), _GZIPPED) if is_gzipped else (None, _UNBUFFERED)
    if rest is None or request.method == "HEAD":
        whole = gzip.piece(first) + gzip.end() if gzip else first
        return HttpResponse(whole, EVENT_STREAM, headers=headers)
    require_room_to_watch(viewer)
    if gzip:
        return EventStream(gzip.piece(first), gzip.rest(rest()), EVENT_STREAM, headers)
    return EventStream(first, rest(), EVENT_STREAM, headers)


def require_room_to_watch(viewer: UUID) -> None:
    if not hub.has_room_for(viewer):
        raise Throttled(5, f"You have {limits.STREAMS} streams and held requests open. Close some.")
    if hub.is_full():
        raise Unavailable(
            "The server can hold no more streams. Poll the match, or try again later."
        )


def _start(match: Snapshot, headers: StreamHeaders, query: MatchStreamQuery) -> int:
    given = {"Last-Event-ID": headers.last_event_id, "after": query.after}
    for name, version in given.items():
        if version is not None:
            require_reached(match, version, name)
            return version
    return match.version


def require_reached(match: Snapshot, version: int, name: str) -> None:
    if version > match.version:
        raise Invalid(Fault(name, "too_large", f"The match is only at version {match.version}."))


async def _events(
    match_id: UUID,
    viewer: PlayerView,
    device: str,
    revision: Revision,
    circle: UUID | None,
    member: UUID | None,
) -> AsyncGenerator[bytes, None]:
    """`circle` is given for one who watches only as its `member`."""
    with hub.watch(match_id, viewer.id, device, {match_id: revision}) as watch:
        watch.circle = circle
        while not watch.ended:
            if news := await watch.next():
                may_see = circle or may_still_see(news.match, viewer.id)
                watch.ended = news.match.is_over or not may_see
                if may_see:
                    yield _event(news.match, news.entries, viewer, member)
                del news  # Nothing that has been sent is kept, so that an idle stream is small.
            elif not (watch.ended or watch.may_have_missed):
                yield HEARTBEAT


def _event(match: Snapshot, entries: list[Entry], viewer: PlayerView, member: UUID | None) -> bytes:
    update = UpdateView(match_view(match, viewer.id, viewer.is_guest, member=member), entries)
    return b"id: %d\ndata: %s\n\n" % (match.version, msgspec.json.encode(update))


async def wait_for_entry(
    match_id: UUID, viewer: UUID, device: str, after: Revision, seconds: float
) -> bool:
    with hub.watch(match_id, viewer, device, {match_id: after}) as watch, suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while not (((news := await watch.next()) and news.entries) or watch.ended):
                pass
    return False  # Whatever the answer is now, it is the last.
