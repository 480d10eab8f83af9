"""Waiting, as streams and held requests do, for only as long as the client is there."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

from asgiref.typing import ASGIReceiveCallable as Receive
from django.core.exceptions import RequestAborted

T = TypeVar("T")


async def unless_client_goes(work: Awaitable[T], receive: Receive) -> T:
    async def hang_up() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        limit.reschedule(0)

    try:
        async with asyncio.timeout(None) as limit:
            listening = asyncio.create_task(hang_up())
            try:
                return await work
            finally:
                listening.cancel()
    except TimeoutError:
        raise RequestAborted from None
