"""Django's ASGI handler, rearranged so that a request changes thread once.

Streams need ASGI, but the stock handler hops between threads for each signal and middleware, and
gives every request a new thread and so a new database connection.
"""

import asyncio
import re
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from typing import IO, Any

from asgiref.typing import ASGIReceiveCallable as Receive
from asgiref.typing import ASGISendCallable as Send
from django.conf import settings
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse

from config import problems
from players.problems import Fault, Invalid, Problem, TooLarge

# Hashing a password or drawing an admin page takes as long as hundreds of moves, so such work
# has threads of its own, and a move never queues behind it.
_QUICK_PATH = re.compile(r"/healthz/|/api/v1/(?!players/(me/)?$|tokens/$|.*/record/$)")


class OneHopHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self.quick_lane = ThreadPoolExecutor(2, "quick")
        self.slow_lane = ThreadPoolExecutor(2, "slow")

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        try:
            body = await self.read_body(_limited(scope, receive))
        except RequestAborted:
            return
        except Problem as refusal:
            await self.send_response(problems.render(refusal), send)
            return
        lane = self.quick_lane if _QUICK_PATH.match(scope["path"]) else self.slow_lane
        loop = asyncio.get_running_loop()
        response = await loop.run_in_executor(lane, self._respond, scope, body)
        if isinstance(response, StreamingHttpResponse):
            await self._stream(response, receive, send)
        else:
            await self.send_response(response, send)

    def _respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        with body:
            try:
                request = self.request_class(scope, body)
            except (ValueError, LookupError):
                reason = "The query string or the Content-Type header is malformed."
                return problems.render(Invalid(Fault("", reason)))
            # Django would decode the query string with any codec that Content-Type names.
            request.encoding = "utf-8"
            signals.request_started.send(sender=type(self), scope=scope)
            response = self.get_response(request)
        if isinstance(response, HttpResponse) and response.content:
            response["Content-Length"] = len(response.content)
        # Here, not when the body is sent: it is this thread's connection that may need closing.
        signals.request_finished.send(sender=type(self))
        return response

    async def _stream(self, response: StreamingHttpResponse, receive: Receive, send: Send) -> None:
        if not response.is_async:
            # Django would read a synchronous body into memory whole.
            response.streaming_content = self._pull(iter(response))
        sending = asyncio.create_task(self.send_response(response, send))
        hang_up = asyncio.ensure_future(receive())
        hang_up.add_done_callback(lambda _: sending.cancel())
        with closing(response), suppress(asyncio.CancelledError):
            await sending
        hang_up.cancel()

    async def _pull(self, chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
        loop = asyncio.get_running_loop()
        while (chunk := await loop.run_in_executor(self.slow_lane, next, chunks, None)) is not None:
            yield chunk


def _limited(scope: Any, receive: Receive) -> Receive:
    """Refuse an oversized body unread if its length is declared, else when it passes the limit."""
    room = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    if any(name == b"content-length" and int(value) > room for name, value in scope["headers"]):
        raise TooLarge

    async def receive_within_limit() -> Any:
        nonlocal room
        message: Any = await receive()
        room -= len(message.get("body", b""))
        if room < 0:
            raise TooLarge
        return message

    return receive_within_limit
