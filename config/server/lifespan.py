"""A worker's start and end."""

import asyncio

from asgiref.typing import ASGIReceiveCallable, ASGISendCallable

from config.server import internals
from games import background
from games.live.hub import hub


async def live(receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
    await receive()
    async with background.running():
        loop = asyncio.get_running_loop()
        internals.before_shutdown(lambda: loop.call_soon_threadsafe(hub.close))
        await send({"type": "lifespan.startup.complete"})
        await receive()
    await send({"type": "lifespan.shutdown.complete"})
