"""Operations as DRF views."""

from typing import Any
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.urls import URLPattern, path, register_converter
from rest_framework.request import Request
from rest_framework.views import APIView

from core.api.endpoints import Call, Operation
from core.api.rendering import AlwaysJSON
from core.lanes import with_lanes


class AnyCaseUUID:
    """Some platforms, Swift among them, print UUIDs in capitals."""

    regex = "[0-9a-fA-F]{8}-(?:[0-9a-fA-F]{4}-){3}[0-9a-fA-F]{12}"

    def to_python(self, value: str) -> UUID:
        return UUID(value)

    def to_url(self, value: UUID) -> str:
        return str(value)


register_converter(AnyCaseUUID, "id")
_ONE_FORMAT = AlwaysJSON()


class OperationsView(APIView):
    operations: dict[str, Operation]

    def initialize_request(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Request:
        # Through DRF's wrapper, each attribute of Django's request costs a failed look-up.
        self._sent = request
        # A wrong method is answered with 405, but only to those who could have used the path.
        first = next(iter(self.operations.values()))
        self._operation = self.operations.get((request.method or "").lower(), first)
        authenticators = [self._operation.endpoint.authentication()]
        return Request(request, (), authenticators, _ONE_FORMAT)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        """The API has one format and one version, and each endpoint names its own limit."""
        self.perform_authentication(request)

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        # DRF's request refers to itself there, which would leave all that it has touched to the
        # garbage collector.
        request.parser_context.clear()
        if response.status_code == 405:
            response.headers["Allow"] = self.headers["Allow"]
        return response

    def respond(self, request: Request, **parts: Any) -> HttpResponseBase:
        return self._operation.respond(Call(self._sent, request.user, parts, {}))


def route(pattern: str, **by_method: Operation) -> URLPattern:
    """For example, `route("matches/", get=list_matches, post=create_match)`."""
    operations = by_method | ({"head": by_method["get"]} if "get" in by_method else {})
    handlers = dict.fromkeys(operations, OperationsView.respond)
    allowed = [name.upper() for name in APIView.http_method_names if name in operations]
    fixed = {"operations": operations, "default_response_headers": {"Allow": ", ".join(allowed)}}
    view: type[APIView] = type("View", (OperationsView,), fixed | handlers)
    lanes = {method: each.endpoint.lane for method, each in by_method.items()}
    return path(pattern, with_lanes(view.as_view(), **lanes))


def absolute(request: HttpRequest, path: str) -> str:
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)
