"""Answering, from the event loop, a request for which its lane has no room."""

from typing import Any

from corsheaders.middleware import CorsMiddleware
from django.core.exceptions import SuspiciousOperation
from django.http import HttpResponseBase

from config import problems
from config.server import internals
from config.server.observing import with_request_id
from core.problems import Problem


def turn_away(scope: Any, problem: Problem) -> HttpResponseBase:
    response = with_request_id(problems.render(problem))
    try:
        request = internals.request_from(scope, b"")
    except (SuspiciousOperation, ValueError, LookupError):
        return response
    # Without these headers, a page on another origin could not read Retry-After.
    allowing_origin: Any = CorsMiddleware(lambda _: response)
    answer: HttpResponseBase = allowing_origin(request)
    return answer
