"""Waiting, as streams and held requests do, for only as long as the client is there."""

import asyncio
from collections.abc import Awaitable

from asgiref.typing import ASGIReceiveCallable as Receive
from django.core.exceptions import RequestAborted


async def unless_client_goes(work: Awaitable[None], receive: Receive) -> None:
    async def hang_up() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        limit.reschedule(0)

    try:
        async with asyncio.timeout(None) as limit:
            listening = asyncio.create_task(hang_up())
            try:
                await work
            finally:
                listening.cancel()
    except TimeoutError:
        raise RequestAborted from None
