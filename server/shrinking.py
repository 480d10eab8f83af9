"""Making an answer small as it is sent, since a move's is still empty when middleware sees it."""

import asyncio
from concurrent.futures import Executor
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import patch_vary_headers

from core.api.compression import HOLDS_TOKEN, gzipped, gzipped_etag, takes_gzip
from server.internals import Responder

SMALLEST_GZIPPED = 1024
# Up to this size, gzip costs the event loop about as much as a change of thread would.
LARGEST_ON_THE_LOOP = 16 * 1024
# A lower one misses much of what each table of a replay repeats, and can be twice the size.
LEVEL_FOR_LARGE = 5

_DATA = {None, "application/json", "application/problem+json", "text/event-stream"}


def drop_needless_headers(response: HttpResponseBase) -> None:
    headers = response.headers
    if response.status_code == 204:
        del headers["Content-Type"], headers["X-Content-Type-Options"]
    if headers.get("Content-Type") in _DATA:
        # They govern a page's links and windows, and data has neither.
        del headers["Referrer-Policy"], headers["Cross-Origin-Opener-Policy"]


def marking_tokens(get_response: Responder) -> Responder:
    """A middleware, as only the view's own thread knows whether it made a token."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        HOLDS_TOKEN.set(False)
        response = get_response(request)
        vars(response)["holds_token"] = HOLDS_TOKEN.get()
        return response

    return middleware


async def gzip_if_wanted(scope: Any, response: Any, thread: Executor) -> None:
    content, headers = response.content, response.headers
    if len(content) < SMALLEST_GZIPPED or not scope["path"].startswith("/api/"):
        return
    accepted = [value for name, value in scope["headers"] if name == b"accept-encoding"]
    is_wanted = bool(accepted) and takes_gzip(b",".join(accepted).decode("latin1"))
    if not is_wanted and scope["method"] not in ("GET", "HEAD"):
        return  # It needs no `Vary` either, as no cache keeps it.
    is_stream = "no-transform" in headers.get("Cache-Control", "")
    if is_stream or vars(response).get("holds_token"):
        return
    patch_vary_headers(response, ["Accept-Encoding"])
    if not is_wanted:
        return
    if len(content) <= LARGEST_ON_THE_LOOP:
        response.content = gzipped(content)
    else:
        response.content = await asyncio.wrap_future(
            thread.submit(gzipped, content, LEVEL_FOR_LARGE)
        )
    headers["Content-Encoding"] = "gzip"
    if etag := headers.get("ETag"):
        headers["ETag"] = gzipped_etag(etag)
