from django.http import HttpRequest, HttpResponseBase

from config.server.internals import Responder


def private_by_default(get_response: Responder) -> Responder:
    """No cache may keep an answer that does not itself say otherwise."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if "Cache-Control" not in response.headers:
            response.headers["Cache-Control"] = "no-store"
        return response

    return middleware
