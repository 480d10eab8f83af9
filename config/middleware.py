from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.core.exceptions import BadRequest
from django.core.handlers.exception import convert_exception_to_response
from django.http import HttpRequest, HttpResponseBase
from django.utils.module_loading import import_string

Handler = Callable[[HttpRequest], HttpResponseBase]


def for_pages_only(get_response: Handler) -> Handler:
    """Apply PAGE_MIDDLEWARE outside the API, which has no use for sessions or static files."""
    get_page: Any = get_response
    for path in reversed(settings.PAGE_MIDDLEWARE):
        get_page = convert_exception_to_response(import_string(path)(get_page))

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not request.path_info.startswith("/api/v1/"):
            if "\x00" in request.path_info or "%00" in request.META.get("QUERY_STRING", ""):
                raise BadRequest("NUL in the URL")  # PostgreSQL cannot search for it.
            page: HttpResponseBase = get_page(request)
            return page
        request.get_host()  # Checks ALLOWED_HOSTS, as CommonMiddleware does for pages.
        return get_response(request)

    return middleware
