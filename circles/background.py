"""Each worker helps to clear away what deleted circles have left."""

import asyncio

from circles.services.deleting import clear_deleted
from games.live.database import DatabaseThread

BETWEEN_STEPS_SECONDS, LOOK_EVERY_SECONDS = 0.2, 10


async def keep_clearing(thread: DatabaseThread) -> None:
    while True:
        is_busy = await thread.run(clear_deleted)
        await asyncio.sleep(BETWEEN_STEPS_SECONDS if is_busy else LOOK_EVERY_SECONDS)
