"""Our middleware, in the order in which a request meets it."""

from typing import Any

from corsheaders.middleware import CorsMiddleware
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

from core.database import is_unavailable
from core.problems import Problem, Unavailable
from server.internals import Responder, with_error_views
from server.problems import as_text
from server.routing import PROBES, view_at


def private_by_default(get_response: Responder) -> Responder:
    """No cache may keep an answer that does not itself say otherwise."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if "Cache-Control" not in response.headers:
            response.headers["Cache-Control"] = "no-store"
        return response

    return middleware


def _call_view(request: HttpRequest) -> HttpResponseBase:
    found = request.resolver_match = view_at(request.path_info)
    response: HttpResponseBase = found.func(request, **found.kwargs)
    return response


def _is_cross_origin(request: HttpRequest) -> bool:
    """A browser sends `Origin` with our own pages' moves too, which need no CORS headers."""
    sent = request.META
    return "HTTP_ORIGIN" in sent and sent.get("HTTP_SEC_FETCH_SITE") != "same-origin"


def api_shortcut(get_page: Responder) -> Responder:
    """Take API requests and probes past the middleware below this one, which is all for pages."""
    get_answer = with_error_views(_call_view)
    get_answer_for_origin: Any = CorsMiddleware(get_answer)

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path_info.startswith("/api/v1/"):
            request.get_host()  # Checks ALLOWED_HOSTS, as CommonMiddleware does for pages.
            answer = get_answer_for_origin if _is_cross_origin(request) else get_answer
            response: HttpResponseBase = answer(request)
            return response
        if request.path_info in PROBES:
            return get_answer(request)
        if "\x00" in request.path_info or "%00" in request.META.get("QUERY_STRING", ""):
            raise BadRequest("NUL in the URL")  # PostgreSQL cannot search for it.
        return get_page(request)

    return middleware


class RefusalsAsText(MiddlewareMixin):
    """On a page, such as the admin's sign-in, a limit or a missing database is no server error."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if is_unavailable(error):
            error = Unavailable()
        if not isinstance(error, Problem):
            return None
        return as_text(error)
