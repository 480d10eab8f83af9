"""Request ids and timings. Neither ever holds a header or a body."""

import logging
import time
from random import getrandbits

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from config.server import logs, metrics
from config.server.internals import Responder

access_log = logging.getLogger("cardclub.access")
_METHODS = ("GET", "HEAD", "POST", "PATCH", "DELETE", "OPTIONS")


def _new_request_id() -> str:
    return f"{getrandbits(64):016x}"


def with_request_id(response: HttpResponseBase) -> HttpResponseBase:
    """For an answer that goes through no middleware."""
    response["X-Request-ID"] = _new_request_id()
    return response


def observed(get_response: Responder) -> Responder:
    timing = bool(settings.METRICS_TOKEN or settings.ACCESS_LOG)

    def middleware(request: HttpRequest) -> HttpResponseBase:
        request_id, began = _new_request_id(), time.perf_counter()
        logs.request_id.set(request_id)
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
        metrics.durations().labels(method, route, status).observe(seconds)
    if settings.ACCESS_LOG:
        fields = {
            "method": method,
            "route": route,
            "status": status,
            "ms": round(1000 * seconds, 1),
        }
        access_log.info("request", extra={"fields": fields})
