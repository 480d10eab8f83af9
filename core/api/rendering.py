import re
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable
from hashlib import sha256
from typing import Annotated, Any

import msgspec
from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from msgspec import Meta, Struct
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from core.api.compression import gzipped_etag


class Answer(HttpResponse):
    """A struct as JSON. DRF's own Response puts its rendering off, at a cost and for no gain."""

    def __init__(self, struct: Any = None, status: int = 200) -> None:
        content = b"" if struct is None else msgspec.json.encode(struct)
        super().__init__(content, "application/json", status)


class HeldAnswer(HttpResponse):
    """The server holds this back while it awaits `until`, and then answers the request afresh.

    `until` gives whether that answer may be held in its turn.
    """

    def __init__(self, response: HttpResponse, until: Callable[[], Awaitable[bool]]) -> None:
        super().__init__(response.content, status=response.status_code)
        self.headers, self.until = response.headers, until


class EventStream(HttpResponse):
    """Its content is sent at once, and then whatever `rest` gives, from the event loop."""

    def __init__(
        self, first: bytes, rest: AsyncGenerator[bytes, None], media_type: str, headers: Any
    ) -> None:
        super().__init__(first, media_type, headers=headers)
        self.rest = rest


class PollingHeaders(Struct, rename={"etags": "If-None-Match"}):
    etags: Annotated[str, Meta(description="The last `ETag`: 304 if nothing has changed.")] = ""


def unless_unchanged(struct: Any, sent: PollingHeaders) -> HttpResponse:
    content = msgspec.json.encode(struct)
    # Made from the answer itself, so it can reveal nothing that the answer does not.
    etag = f'"{sha256(content).hexdigest()[:32]}"'
    # A cache takes a 304's `Vary` in place of the one that came with the gzipped body.
    vary = "Authorization, Origin, Accept-Encoding"
    headers = {"ETag": etag, "Cache-Control": "private, no-cache", "Vary": vary}
    held = {each.strip().removeprefix("W/") for each in sent.etags.split(",")}
    if gzipped_etag(etag) in held:
        return HttpResponseNotModified(headers=headers | {"ETag": gzipped_etag(etag)})
    if {etag, "*"} & held:
        return HttpResponseNotModified(headers=headers)
    return HttpResponse(content, "application/json", headers=headers)


MINIMAL = "return=minimal"
_RETURN = re.compile(r'(?:^|,)\s*+return\s*+=\s*+"?([^\s",;]*)')


class PreferHeaders(Struct, rename={"prefer": "Prefer"}):
    prefer: Annotated[
        str, Meta(description=f"`{MINIMAL}` for a 204, if a stream will bring you the update.")
    ] = ""


def prefers_minimal(request: HttpRequest) -> bool:
    """By RFC 7240, the first `return` in the list counts, and other preferences are ignored."""
    sent = request.META.get("HTTP_PREFER")
    if not sent or sent == MINIMAL:
        return bool(sent)
    found = _RETURN.search(sent.lower())
    return bool(found and found[1] == "minimal")


class AlwaysJSON(BaseContentNegotiation):
    """Each endpoint has one format, so the Accept header has nothing to choose."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer, *_ = renderers
        return renderer, renderer.media_type
