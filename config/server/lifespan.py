"""A worker's start and end."""

import asyncio
from functools import partial

from asgiref.typing import ASGIReceiveCallable, ASGISendCallable

from competitions.background import keep_running
from config.server import connections, internals, metrics
from config.server.lanes import Lanes
from games import background
from games.live.hub import hub
from notices.background import Courier


async def live(lanes: Lanes, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
    await receive()
    # Whoever has a stream open needs another socket to move on.
    hub.capacity = connections.room_for_sockets() // 2
    gauges = partial(metrics.keep_gauges, lanes)
    async with background.running(connections.end_stalled, gauges, Courier().run, keep_running()):
        loop = asyncio.get_running_loop()
        internals.before_shutdown(lambda: loop.call_soon_threadsafe(hub.close))
        await send({"type": "lifespan.startup.complete"})
        await receive()
    await send({"type": "lifespan.shutdown.complete"})
