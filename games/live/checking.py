"""Settling the hub's doubts against the database."""

import asyncio
from uuid import UUID

from games.live.database import in_thread
from games.live.hub import hub
from games.live.news import News
from games.live.watch import Watch
from games.store import reading
from players import tokens

HEARTBEAT_SECONDS = 15
BATCH = 500


async def settle_doubts() -> None:
    while True:
        await hub.has_doubts.wait()
        watches = [hub.doubted.pop() for _ in range(min(BATCH, len(hub.doubted)))]
        if not hub.doubted:
            hub.has_doubts.clear()
        if not watches:
            continue
        try:
            await _check(watches)
        except Exception:
            hub.doubt(watches)
            raise


async def beat() -> None:
    while True:
        await asyncio.sleep(HEARTBEAT_SECONDS)
        # A notice can be lost, and a management command sends none.
        hub.doubt(hub.watches())
        for watch in hub.watches():
            watch.wake()


async def _check(watches: list[Watch]) -> None:
    oldest: dict[UUID, int] = {}
    for watch in watches:
        if watch.unread:
            watch.may_have_missed = True  # It will ask again once it has read what it has.
            continue
        for match_id, version in watch.versions.items():
            oldest[match_id] = min(version, oldest.get(match_id, version))
    good, found = await in_thread(_look_up, {watch.device for watch in watches}, oldest)
    for watch in watches:
        if watch.device not in good:
            watch.end()
    for news in found:
        hub.deliver(news)


def _look_up(devices: set[str], versions: dict[UUID, int]) -> tuple[set[str], list[News]]:
    moved_on = reading.load_many(reading.newer_than(versions))
    found = [
        News(match, reading.load_entries(match, after=versions[match.id], up_to=match.version))
        for match in moved_on.values()
    ]
    return tokens.still_good(devices), found
