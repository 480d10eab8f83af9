"""Every use that the server makes of what Django and uvicorn do not document.

tests/config/test_internals.py fails, by name, when an upgrade moves one of them.
"""

import signal
import socket
from collections.abc import Callable
from functools import partial
from io import BytesIO
from typing import Any, cast

import uvicorn
from django.core.handlers.asgi import ASGIRequest
from django.core.handlers.base import BaseHandler
from django.core.handlers.exception import convert_exception_to_response
from django.http import HttpRequest, HttpResponseBase
from uvicorn.supervisors import Multiprocess

Responder = Callable[[HttpRequest], HttpResponseBase]


def request_from(scope: Any, body: bytes) -> HttpRequest:
    return ASGIRequest(scope, BytesIO(body))


def middleware_chain() -> Responder:
    """All of MIDDLEWARE and then the view, as one synchronous call."""
    handler = BaseHandler()
    handler.load_middleware(is_async=False)

    def respond(request: HttpRequest) -> HttpResponseBase:
        response = handler.get_response(request)
        # Django adds the request to what the response closes, and a stream would keep it alive.
        response._resource_closers.pop()()  # type: ignore[attr-defined]
        return response

    return respond


def with_error_views(respond: Responder) -> Responder:
    """Answer what is raised with `handler404` and its kind."""
    return cast(Responder, convert_exception_to_response(respond))


def before_shutdown(callback: Callable[[], object]) -> None:
    """uvicorn waits for open responses before it says that it is stopping, so ask the signal."""

    def stop(uvicorn_handler: Any, *arguments: Any) -> None:
        callback()
        uvicorn_handler(*arguments)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, partial(stop, signal.getsignal(number)))


def run_one_worker(config: uvicorn.Config, listener: socket.socket) -> None:
    uvicorn.Server(config).run([listener])


def run_workers(config: uvicorn.Config, listener: "socket.socket | SocketPerWorker") -> None:
    Multiprocess(config, [cast(socket.socket, listener)]).run()


class SocketPerWorker:
    """Becomes a new listening socket in each worker that uvicorn pickles it for.

    Linux then shares connections out evenly. On a single socket, whichever worker wakes first
    takes a whole burst of them, and keeps them.
    """

    def __init__(self, listen: Callable[[], socket.socket]) -> None:
        self._listen = listen

    def __reduce__(self) -> tuple[Callable[[], socket.socket], tuple[()]]:
        return self._listen, ()
