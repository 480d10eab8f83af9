"""Reading a request's body, but not much of one that is too large."""

from typing import Any

from asgiref.typing import ASGIReceiveCallable as Receive
from django.conf import settings
from django.core.exceptions import RequestAborted


async def read_within_limit(scope: Any, receive: Receive) -> bytes:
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
