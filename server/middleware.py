"""Our middleware, in the order in which a request meets it."""

import gzip
from typing import Any

from corsheaders.middleware import CorsMiddleware
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin

from core.api.compression import takes_gzip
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


SMALLEST = 4096
# A low level, as the time comes out of a lane that other players share.
LEVEL = 3


def gzip_large_answers(get_response: Responder) -> Responder:
    """Only for a GET of the API: no such answer is a move's, or holds a token.

    Django's own middleware would also compress streams, and ignores `q=0`.
    """

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if request.method != "GET" or not request.path_info.startswith("/api/"):
            return response
        if not isinstance(response, HttpResponse) or len(response.content) < SMALLEST:
            return response
        if "no-transform" in response.headers.get("Cache-Control", ""):  # As event streams say.
            return response
        patch_vary_headers(response, ["Accept-Encoding"])
        if takes_gzip(request.headers.get("Accept-Encoding", "")):
            response.content = gzip.compress(response.content, LEVEL, mtime=0)
            response.headers["Content-Encoding"] = "gzip"
            response.headers["Content-Length"] = len(response.content)
            if etag := response.headers.get("ETag"):
                response.headers["ETag"] = f"W/{etag}"
        return response

    return middleware


def _call_view(request: HttpRequest) -> HttpResponseBase:
    found = request.resolver_match = view_at(request.path_info)
    response: HttpResponseBase = found.func(request, **found.kwargs)
    return response


def api_shortcut(get_page: Responder) -> Responder:
    """Take API requests and probes past the middleware below this one, which is all for pages."""
    get_answer = with_error_views(_call_view)
    get_answer_for_origin: Any = CorsMiddleware(get_answer)

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path_info.startswith("/api/v1/"):
            request.get_host()  # Checks ALLOWED_HOSTS, as CommonMiddleware does for pages.
            answer = get_answer_for_origin if "HTTP_ORIGIN" in request.META else get_answer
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
