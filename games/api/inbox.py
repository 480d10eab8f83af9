"""What waits for the caller, and one stream for all of their matches."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress
from functools import partial
from typing import Annotated
from uuid import UUID

import msgspec
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils import timezone
from msgspec import Meta, Struct

from core.api.endpoints import Endpoint
from core.api.paging import Moment, Page, PageQuery, page_of
from core.api.rendering import HeldAnswer, PollingHeaders, unless_unchanged
from core.lanes import arrival_of
from games.api.streams import (
    EVENT_STREAM,
    HEARTBEAT,
    StreamQuery,
    event_stream,
    require_room_to_watch,
)
from games.live.hub import hub
from games.perspective import MatchView, match_view, may_see
from games.selectors import inbox
from games.selectors.inbox import Need
from games.store import reading
from games.store.snapshot import Revision, Snapshot
from players.authentication import Caller, Device

_SOONEST_FIRST = {"due": Moment, "match_id": UUID}
READY = b"event: ready\ndata: {}\n\n"


class InboxQuery(PageQuery):
    wait: Annotated[
        float, Meta(ge=0, le=30, description="With `If-None-Match`: seconds to wait for a change.")
    ] = 0


class PlayerEvent(Struct):
    event: Annotated[str | None, Meta(description="Left out for a match; `ready`; or `gone`.")]
    data: Annotated[str, Meta(description='As JSON: `{"match"}`, `{}` or `{"id"}`.')]


class _Changed(Struct):
    match: MatchView


@Endpoint("get_inbox", "Matches", lane="quick", answer=Page[Need], conditional=True)
def get_inbox(
    request: HttpRequest, caller: Caller, device: Device, query: InboxQuery, headers: PollingHeaders
) -> HttpResponse:
    """List what waits for you, soonest deadline first."""
    seconds_left = query.wait - (timezone.now() - arrival_of(request)).total_seconds()
    may_hold = seconds_left > 0 and bool(headers.etags)
    # Read first, so that whatever changes while the page is made counts as a change.
    revisions = reading.under_way([caller.id]).get(caller.id, {}) if may_hold else {}
    rows = inbox.needs_of(player=caller.id)
    response = unless_unchanged(
        page_of(request, query, rows, _SOONEST_FIRST, inbox.need_views), headers
    )
    if not may_hold or response.status_code != 304:
        return response
    require_room_to_watch(caller.id)
    return HeldAnswer(response, partial(_any_change, caller.id, device, revisions, seconds_left))


async def _any_change(
    player: UUID, device: str, revisions: dict[UUID, Revision], seconds: float
) -> bool:
    with hub.watch(player, player, device, revisions) as watch, suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while not watch.ended:
                if await watch.next():
                    return True
    return False


@Endpoint(
    "stream_own_matches", "Matches", answer=PlayerEvent, media_types=[EVENT_STREAM], lane="quick"
)
def stream_own_matches(
    request: HttpRequest, caller: Caller, device: Device, query: StreamQuery
) -> HttpResponseBase:
    """Follow all your matches as server-sent events.

    First comes `{"match"}` for each that is waiting or active, then the event `ready`, then
    `{"match"}` whenever one in which you have a seat is created or changes. Versions may be
    skipped, but never the last. The event `gone` names a match that you may no longer see.
    """
    matches = reading.load_many(list(reading.under_way([caller.id]).get(caller.id, {})))
    first = b"".join(_event(match, caller.id) for match in matches.values()) + READY
    revisions = {match.id: match.revision for match in matches.values()}
    rest = partial(_events, caller.id, device, revisions)
    return event_stream(request, query, caller.id, first, rest)


async def _events(
    player: UUID, device: str, revisions: dict[UUID, Revision]
) -> AsyncGenerator[bytes, None]:
    with hub.watch(player, player, device, revisions) as watch:
        while not watch.ended:
            if news := await watch.next():
                yield _event(news.match, player)
                del news
            elif not (watch.ended or watch.may_have_missed):
                yield HEARTBEAT


def _event(match: Snapshot, player: UUID) -> bytes:
    if may_see(match, player):
        return b"data: %s\n\n" % msgspec.json.encode(_Changed(match_view(match, player)))
    return b"event: gone\ndata: %s\n\n" % msgspec.json.encode({"id": match.id})
