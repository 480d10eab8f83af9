"""A worker's start and end."""

import asyncio
import signal
from functools import partial
from typing import Any

from asgiref.typing import ASGIReceiveCallable, ASGISendCallable

from games import background
from games.live.hub import hub


async def live(receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
    await receive()
    async with background.running():
        _end_streams_on_shutdown()
        await send({"type": "lifespan.startup.complete"})
        await receive()
    await send({"type": "lifespan.shutdown.complete"})


def _end_streams_on_shutdown() -> None:
    """uvicorn waits for open responses before it says that it is stopping, so ask the signal."""
    loop = asyncio.get_running_loop()

    def stop(uvicorn_handler: Any, *arguments: Any) -> None:
        loop.call_soon_threadsafe(hub.close)
        uvicorn_handler(*arguments)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, partial(stop, signal.getsignal(number)))
