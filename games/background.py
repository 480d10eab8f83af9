"""What each worker does besides answering requests."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from django.db import Error, connection

from core.database import note_outage
from games.live import checking, postgresql, sqlite
from games.live.database import in_thread
from games.live.hub import hub
from games.services import clocks
from games.services.changing import enforce_deadline

logger = logging.getLogger(__name__)

CLOCK_TICK_SECONDS = 0.5


@asynccontextmanager
async def running() -> AsyncIterator[None]:
    hub.loop = asyncio.get_running_loop()
    clocks.begin_grace()
    hear_others = postgresql.relay if connection.vendor == "postgresql" else sqlite.poll
    jobs = (hear_others, checking.settle_doubts, checking.beat, _tick)
    tasks = [asyncio.create_task(_forever(job)) for job in jobs]
    yield
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)


async def _forever(job: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await job()
        except Exception as error:
            logger.error("%s failed and will start again: %r", job.__name__, error)
        await asyncio.sleep(1)


async def _tick() -> None:
    """Every worker enforces every deadline. A match's version lets only one of them succeed."""
    while True:
        try:
            overdue = await in_thread(clocks.overdue_matches)
        except Error:
            clocks.begin_grace()  # Players cannot move while the database is away, either.
            note_outage()
            raise
        for match_id in overdue:
            try:
                await in_thread(enforce_deadline, match_id)
            except Exception:
                logger.exception("Could not end the turn in match %s", match_id)
        await asyncio.sleep(CLOCK_TICK_SECONDS)
