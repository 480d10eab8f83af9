"""Request ids, logs as JSON lines, and metrics. None of them ever holds a header or a body."""

import logging
import os
import re
import time
from contextvars import ContextVar
from datetime import UTC, datetime
from functools import cache
from hmac import compare_digest
from random import getrandbits
from typing import Any

import msgspec
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    REGISTRY,
    CollectorRegistry,
    Histogram,
    exposition,
)
from prometheus_client.multiprocess import MultiProcessCollector

from config.server.internals import Responder

access_log = logging.getLogger("cardclub.access")
_request_id: ContextVar[str | None] = ContextVar("request_id", default=None)
_METHODS = ("GET", "HEAD", "POST", "PATCH", "DELETE", "OPTIONS")


class JSONLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname,
            "logger": record.name,
            "message": _printable(record.getMessage()),
            "request_id": _request_id.get(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["exception"] = _printable(self.formatException(record.exc_info))
        return msgspec.json.encode(line).decode()


def _printable(text: str) -> str:
    # PostgreSQL quotes the whole of a row that it refuses, and a match's row holds its seed.
    lines = (line for line in text.splitlines() if not line.startswith("DETAIL:"))
    text = re.sub(r"(?<=/invites/)[^/]+", "…", "\n".join(lines))
    return text.encode(errors="backslashreplace").decode()


def observed(get_response: Responder) -> Responder:
    timing = bool(settings.METRICS_TOKEN or settings.ACCESS_LOG)

    def middleware(request: HttpRequest) -> HttpResponseBase:
        request_id, began = f"{getrandbits(64):016x}", time.perf_counter()
        _request_id.set(request_id)
        response = get_response(request)
        response["X-Request-ID"] = request_id
        if timing:
            _note(request, response.status_code, time.perf_counter() - began)
        return response

    return middleware


def _note(request: HttpRequest, status: int, seconds: float) -> None:
    # The route and not the path, which may hold an invite code and has no end of values.
    route = request.resolver_match.route if request.resolver_match else "other"
    method = request.method if request.method in _METHODS else "other"
    if settings.METRICS_TOKEN:
        _durations().labels(method, route, status).observe(seconds)
    if settings.ACCESS_LOG:
        fields = {
            "method": method,
            "route": route,
            "status": status,
            "ms": round(1000 * seconds, 1),
        }
        access_log.info("request", extra={"fields": fields})


@cache
def _durations() -> Histogram:
    return Histogram(
        "cardclub_request_seconds",
        "The time taken to answer, or to begin a stream.",
        ["method", "route", "status"],
        buckets=(0.002, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5),
    )


def metrics(request: HttpRequest) -> HttpResponse:
    sent = request.headers.get("Authorization", "").encode()
    if not settings.METRICS_TOKEN or not compare_digest(
        sent, f"Bearer {settings.METRICS_TOKEN}".encode()
    ):
        raise Http404
    registry: Any = REGISTRY
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        registry = CollectorRegistry()
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return HttpResponse(exposition.generate_latest(registry), CONTENT_TYPE_LATEST)
