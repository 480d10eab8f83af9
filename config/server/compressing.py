import gzip
import re

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.cache import patch_vary_headers

from config.server.internals import Responder

SMALLEST = 4096
# A low level, as the time comes out of a lane that other players share.
LEVEL = 3
_TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)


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
        if _TAKES_GZIP.search(request.headers.get("Accept-Encoding", "")):
            response.content = gzip.compress(response.content, LEVEL, mtime=0)
            response.headers["Content-Encoding"] = "gzip"
            response.headers["Content-Length"] = len(response.content)
            if etag := response.headers.get("ETag"):
                response.headers["ETag"] = f"W/{etag}"
        return response

    return middleware
