"""Telling other workers and servers of changes, through PostgreSQL's NOTIFY.

A notice is sent after the commit: within the move's transaction, NOTIFY would hold a global lock
while the disk flushes. It carries the match itself if that fits, which saves each listener a read.
"""

import asyncio
import secrets
from typing import Any
from uuid import UUID

from psycopg import AsyncConnection, sql

from core.database import driver_parameters
from games.live import news
from games.live.database import in_thread
from games.live.hub import hub
from games.live.news import News
from games.models import Channel
from games.store.columns import read_id

LONGEST_NOTICE = 7999
MOST_WAITING = 1000
# Each send wakes every listener, so a busy worker lets notices gather.
BUSY_PAUSE_SECONDS = 0.01


async def relay() -> None:
    channel, parameters = await in_thread(_settings)
    outbox: asyncio.Queue[bytes] = asyncio.Queue()

    def post(notice: News | UUID) -> None:
        if outbox.qsize() < MOST_WAITING:
            outbox.put_nowait(_write(notice))

    async with (
        await AsyncConnection.connect(autocommit=True, **parameters) as listener,
        await AsyncConnection.connect(autocommit=True, **parameters) as sender,
        asyncio.TaskGroup() as tasks,
    ):
        await listener.execute(sql.SQL("LISTEN {}").format(sql.Identifier(channel)))
        hub.tell_others = post
        hub.doubt(hub.watches())
        tasks.create_task(_send(sender, channel, outbox))
        own_pid = sender.info.backend_pid
        async for notice in listener.notifies():
            if notice.pid != own_pid:
                _read(notice.payload)


def _settings() -> tuple[str, dict[str, Any]]:
    channel, _ = Channel.objects.get_or_create(pk=1, defaults={"name": secrets.token_hex(16)})
    return channel.name, driver_parameters()


async def _send(sender: AsyncConnection, channel: str, outbox: asyncio.Queue[bytes]) -> None:
    while True:
        notices = [await outbox.get()]
        notices += [outbox.get_nowait() for _ in range(outbox.qsize())]
        lines = b"\n".join(notices).decode()
        await sender.execute(
            r"SELECT pg_notify(%s, unnest(string_to_array(%s, E'\n')))", [channel, lines]
        )
        if len(notices) > 1:
            await asyncio.sleep(BUSY_PAUSE_SECONDS)


def _write(notice: News | UUID) -> bytes:
    if isinstance(notice, UUID):
        return f"signed_out {notice}".encode()
    topics = ",".join(topic.hex for topic in notice.topics())
    heading = f"changed {topics} {notice.match.id} {notice.match.version}".encode()
    whole = b"%s %s" % (heading, news.pack(notice))
    return whole if len(whole) <= LONGEST_NOTICE else heading


def _read(notice: str) -> None:
    match notice.split(" ", 5):
        case ["changed", topics, _, _, ruleset, packed]:
            if any(hub.is_watched(read_id(topic)) for topic in topics.split(",")):
                hub.deliver(news.unpack(ruleset, packed))
        case ["changed", topics, match_id, version]:
            hub.moved_on(map(read_id, topics.split(",")), UUID(match_id), int(version))
        case ["signed_out", player_id]:
            hub.signed_out(UUID(player_id))
