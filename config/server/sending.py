"""Django's responses as ASGI messages."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

from django.http import HttpResponseBase

from core.api.rendering import EventStream


async def send_whole(response: Any, send: Any) -> None:
    if content := response.content:
        response["Content-Length"] = len(content)
    await send(_start(response))
    await send({"type": "http.response.body", "body": content})


async def send_stream(
    response: HttpResponseBase, parts: AsyncGenerator[bytes, None], send: Any
) -> None:
    await send(_start(response))
    async with aclosing(parts):
        if isinstance(response, EventStream):
            await send({"type": "http.response.body", "body": response.content, "more_body": True})
            response.content = b""  # So that an idle stream is small.
        async for part in parts:
            await send({"type": "http.response.body", "body": part, "more_body": True})
    await send({"type": "http.response.body"})


def _start(response: HttpResponseBase) -> dict[str, Any]:
    headers = [(name.encode(), value.encode("latin1")) for name, value in response.items()]
    for cookie in response.cookies.values():
        headers.append((b"Set-Cookie", cookie.OutputString().encode()))
    return {"type": "http.response.start", "status": response.status_code, "headers": headers}
