from collections.abc import Iterable
from typing import Any

import msgspec
from django.http import HttpResponse
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request


class Answer(HttpResponse):
    """A struct as JSON. DRF's own Response puts its rendering off, at a cost and for no gain."""

    def __init__(self, struct: Any = None, status: int = 200) -> None:
        content = b"" if struct is None else msgspec.json.encode(struct)
        super().__init__(content, "application/json", status)


class AlwaysJSON(BaseContentNegotiation):
    """Each endpoint has one format, so the Accept header has nothing to choose."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer, *_ = renderers
        return renderer, renderer.media_type
