"""Django's ASGI handler, rearranged so that a request changes thread once.

Streams need ASGI, but the stock handler hops between threads for each signal and middleware, and
gives every request a new thread and so a new database connection.
"""

import asyncio
import math
import re
from collections.abc import AsyncIterator, Awaitable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from io import BytesIO
from typing import Any

from asgiref.typing import ASGIReceiveCallable as Receive
from asgiref.typing import ASGISendCallable as Send
from django.conf import settings
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.db import close_old_connections
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse

from config import problems
from config.server import lifespan
from core.problems import Fault, Invalid
from core.sql import drop_connection_from_before_outage
from games.api.streams import HeldResponse

# Hashing a password or drawing an admin page takes as long as hundreds of moves, so such work
# has threads of its own, and a move never queues behind it.
_PASSWORD_PATH = re.compile(r"/admin/login/|/api/v1/(players/(me/)?$|tokens/$|password-)")
_QUICK_PATH = re.compile(r"/healthz/|/api/v1/(?!exports/|.*/(record|hint|analysis|stats)/$)")
# Python runs one thread at a time, so an export that never rested would slow every move.
REST_PER_SECOND_WORKED = 3


class OneHopHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self.quick_lane = ThreadPoolExecutor(2, "quick")
        self.slow_lane = ThreadPoolExecutor(2, "slow")
        self.password_lane = ThreadPoolExecutor(1, "password")
        self.bulk_lane = ThreadPoolExecutor(1, "bulk")
        self.pulling = asyncio.Lock()
        self.last_move_at = -math.inf

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await lifespan.live(receive, send)
            return
        with suppress(RequestAborted):
            body = await _read_within_limit(scope, receive)
            response = await self._answer(scope, body)
            if isinstance(response, HeldResponse):
                await _unless_client_goes(response.hold(), receive)
                response = await self._answer(scope, body)
            if isinstance(response, StreamingHttpResponse):
                await self._stream(response, receive, send)
            else:
                await self.send_response(response, send)

    def _answer(self, scope: Any, body: bytes) -> Awaitable[HttpResponseBase]:
        loop, path = asyncio.get_running_loop(), scope["path"]
        if path.endswith("/moves/"):
            self.last_move_at = loop.time()
        if _PASSWORD_PATH.match(path) and scope["method"] != "GET":
            lane = self.password_lane
        else:
            lane = self.quick_lane if _QUICK_PATH.match(path) else self.slow_lane
        return loop.run_in_executor(lane, self._respond, scope, body)

    def _respond(self, scope: Any, body: bytes) -> HttpResponseBase:
        try:
            request = self.request_class(scope, BytesIO(body))
        except (ValueError, LookupError):
            reason = "The query string or the Content-Type header is malformed."
            return problems.render(Invalid(Fault("", reason)))
        # Django would decode the query string with any codec that Content-Type names.
        request.encoding = "utf-8"
        drop_connection_from_before_outage()
        response = self.get_response(request)
        # Django adds the request to what the response closes, and a stream would keep it alive.
        response._resource_closers.pop()()  # type: ignore[attr-defined]
        if isinstance(response, HttpResponse) and (length := len(response.content)):
            response["Content-Length"] = length
        if response.status_code >= 500:
            # All that Django's request signals would do for us: drop a connection that has failed.
            close_old_connections()
        return response

    async def _stream(self, response: StreamingHttpResponse, receive: Receive, send: Send) -> None:
        if not response.is_async:
            # Django would read a synchronous body into memory whole.
            response.streaming_content = self._pull(response, iter(response))
        await _unless_client_goes(self.send_response(response, send), receive)

    async def _pull(
        self, response: HttpResponseBase, parts: Iterator[bytes]
    ) -> AsyncIterator[bytes]:
        """Make a body a part at a time, resting between parts while people are playing."""
        loop = asyncio.get_running_loop()
        try:
            while True:
                async with self.pulling:
                    began = loop.time()
                    part = await loop.run_in_executor(self.bulk_lane, _next_part, parts)
                    if self.last_move_at > began - 1:
                        await asyncio.sleep(REST_PER_SECOND_WORKED * min(loop.time() - began, 0.1))
                if part is None:
                    return
                yield part
        finally:
            # Closing also drops the thread's database connection, if that has failed.
            self.bulk_lane.submit(response.close)


def _next_part(parts: Iterator[bytes]) -> bytes | None:
    drop_connection_from_before_outage()
    return next(parts, None)


async def _read_within_limit(scope: Any, receive: Receive) -> bytes:
    """Stop short of an oversized body, leaving just enough for Django to refuse it."""
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    if any(name == b"content-length" and int(value) > limit for name, value in scope["headers"]):
        return bytes(limit + 1)
    body = bytearray()
    while True:
        message = await receive()
        if message["type"] != "http.request":
            raise RequestAborted
        body += message["body"]
        if len(body) > limit or not message["more_body"]:
            return bytes(body)


async def _unless_client_goes(work: Awaitable[None], receive: Receive) -> None:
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
