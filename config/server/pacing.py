"""Making a long body, such as an export's, a part at a time and without slowing moves."""

import asyncio
from collections.abc import AsyncGenerator, Iterator
from typing import Any

from django.http import StreamingHttpResponse

from config.server.lanes import Lanes
from core.database import drop_connection_from_before_outage

# Python runs one thread at a time, so an export that never rested would slow every move.
REST_PER_SECOND_WORKED = 3


class Pacer:
    def __init__(self, lanes: Lanes) -> None:
        self._lanes, self._turn = lanes, asyncio.Lock()

    def parts_of(self, response: StreamingHttpResponse) -> AsyncGenerator[bytes, None]:
        parts: Any = response.streaming_content
        return parts if response.is_async else self._paced(response, parts)

    async def _paced(
        self, response: StreamingHttpResponse, parts: Iterator[bytes]
    ) -> AsyncGenerator[bytes, None]:
        try:
            while (part := await self._make_part(parts)) is not None:
                yield part
        finally:
            # Closing also drops the thread's database connection, if that has failed.
            self._lanes.run("bulk", response.close)

    async def _make_part(self, parts: Iterator[bytes]) -> bytes | None:
        loop = asyncio.get_running_loop()
        async with self._turn:
            began = loop.time()
            part = await self._lanes.run("bulk", _next_part, parts)
            if self._lanes.last_move_at > began - 1:
                await asyncio.sleep(REST_PER_SECOND_WORKED * min(loop.time() - began, 0.1))
        return part


def _next_part(parts: Iterator[bytes]) -> bytes | None:
    drop_connection_from_before_outage()
    return next(parts, None)
