"""Telling other workers and servers of changes, through PostgreSQL's NOTIFY.

A message is sent after the commit: within the move's transaction, NOTIFY would hold a global lock
while the disk flushes. It carries the match itself if that fits, which saves each listener a read.
"""

import asyncio
import logging
import secrets
from collections.abc import Sequence
from contextlib import suppress
from time import monotonic
from typing import Any
from uuid import UUID

from psycopg import AsyncConnection

from core.database import driver_parameters, name_a_session, note_outage, session_settings
from core.postgresql.base import hosts
from core.postgresql.sessions import lookout
from games.live import messages, news
from games.live.database import in_thread
from games.live.hub import hub
from games.live.messages import Changed, Here, InDoubt, Missed, RelayMessage, Seal, SignedOut
from games.live.news import News
from games.models import RelayKey
from games.store.columns import read_id

logger = logging.getLogger(__name__)

CHANNEL = "cardclub"
MOST_WAITING = 1000
# Each send wakes every listener, so a busy worker lets messages gather.
BUSY_PAUSE_SECONDS = 0.005
# A worker calls out this often, and must hear itself in time. Others hear that it is there.
CALL_EVERY_SECONDS = 0.5
ECHO_SECONDS = 1.25
FORGET_WORKER_SECONDS = 5
SET_UP_SECONDS = 3

_NO_ECHO = (
    "PostgreSQL's LISTEN hears nothing, so it connects again. If this lasts, and DATABASE_URL "
    "leads to a pooler such as PgBouncer, connect directly or pool by session. Meanwhile streams "
    "are polled, and may be 2 seconds late."
)


class Relay:
    def __init__(self) -> None:
        self._name = secrets.token_hex(8)
        self._outbox: list[RelayMessage] = []
        self._has_post, self._echo = asyncio.Event(), asyncio.Event()
        self._others_heard_at: dict[str, float] = {}
        self._has_warned = False
        hub.tell_others, lookout.on_doubt = self._post_changes, self._post_doubt

    async def run(self) -> None:
        """Until a connection fails. Whatever was missed, either way, is then made up for."""
        hub.check_soon(hub.watches())
        key, parameters = await in_thread(_settings)
        host = hosts.latest
        parameters = hosts.in_order(parameters)[0]
        connections: dict[str, AsyncConnection] = {}
        tasks: list[asyncio.Task[None]] = []
        try:
            for name in name_a_session(), name_a_session():
                connections[name] = await AsyncConnection.connect(autocommit=True, **parameters)
            listener, sender = connections.values()
            tasks.append(setting_up := asyncio.create_task(_set_up(connections, listener)))
            await asyncio.wait_for(asyncio.shield(setting_up), SET_UP_SECONDS)
            hub.check_soon(hub.watches())
            self._outbox.clear()
            self._post(Missed())
            seal, own_pid = Seal(key), sender.info.backend_pid
            jobs = self._listen(listener, seal, own_pid), self._send(sender, seal)
            tasks = [asyncio.create_task(job) for job in (*jobs, self._call_out(host))]
            for ended in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
                ended.result()
        finally:
            # Closed first, as psycopg would try to cancel a query over a link that may be dead.
            for name, connection in connections.items():
                await connection.close()
                lookout.see_off(name)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    def _post_changes(self, changes: Sequence[News] | UUID) -> None:
        if not self._others_heard_at:
            return
        if isinstance(changes, UUID):
            self._post(SignedOut(changes))
        else:
            self._post(*map(messages.of_change, changes))

    def _post_doubt(self) -> None:
        """On any thread."""
        note_outage()
        if hub.loop:
            hub.loop.call_soon_threadsafe(self._post, InDoubt())

    def _post(self, *posted: RelayMessage) -> None:
        self._outbox += posted
        if len(self._outbox) > MOST_WAITING:
            self._outbox = [Missed(), Here(self._name)]
        self._has_post.set()

    async def _send(self, sender: AsyncConnection, seal: Seal) -> None:
        while True:
            await self._has_post.wait()
            self._has_post.clear()
            posted, self._outbox = self._outbox, []
            payloads = b" ".join(seal.close(posted)).decode()
            await sender.execute(
                "SELECT pg_notify(%s, unnest(string_to_array(%s, ' ')))", [CHANNEL, payloads]
            )
            if len(posted) > 2:
                await asyncio.sleep(BUSY_PAUSE_SECONDS)

    async def _call_out(self, host: object) -> None:
        """A dropped connection and a pooler both show as silence, and only this tells of it."""
        while hosts.latest == host:  # A primary that has been replaced may still echo.
            self._echo.clear()
            self._post(Here(self._name))
            with suppress(TimeoutError):
                await asyncio.wait_for(self._echo.wait(), ECHO_SECONDS)
            if not self._echo.is_set():
                if not self._has_warned:
                    logger.error(_NO_ECHO)
                self._has_warned = True
                return
            self._has_warned = False
            long_ago = monotonic() - FORGET_WORKER_SECONDS
            heard = self._others_heard_at.items()
            self._others_heard_at = {name: at for name, at in heard if at > long_ago}
            await asyncio.sleep(CALL_EVERY_SECONDS)

    async def _listen(self, listener: AsyncConnection, seal: Seal, own_pid: int) -> None:
        async for received in listener.notifies():
            if received.pid == own_pid:
                self._echo.set()
            else:
                for message in seal.open(received.payload):
                    self._read(message)

    def _read(self, message: RelayMessage) -> None:
        match message:
            case Changed(topics=topics) if not any(map(hub.is_watched, map(read_id, topics))):
                pass
            case Changed(topics, match_id, revision, _, messages.NOTHING):
                hub.moved_on(map(read_id, topics), read_id(match_id), revision)
            case Changed(ruleset=ruleset, news=packed):
                hub.deliver(news.unpack(ruleset, packed))
            case SignedOut(player_id):
                hub.signed_out(player_id)
            case Missed():
                hub.check_soon(hub.watches())
            case InDoubt():
                note_outage()
            case Here(self._name):
                self._echo.set()  # Through a pooler by session, whose process ids are made up.
            case Here(worker):
                if worker not in self._others_heard_at:
                    # Nothing was sent while nobody was known to listen.
                    self._post(Here(self._name), Missed())
                self._others_heard_at[worker] = monotonic()


async def _set_up(connections: dict[str, AsyncConnection], listener: AsyncConnection) -> None:
    for name, connection in connections.items():
        await connection.execute(*session_settings(application_name=name))
    await listener.execute(f"LISTEN {CHANNEL}")


def _settings() -> tuple[str, dict[str, Any]]:
    row, _ = RelayKey.objects.get_or_create(pk=1, defaults={"key": secrets.token_hex(32)})
    return row.key, driver_parameters()
