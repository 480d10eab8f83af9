from functools import cache

from django.http import HttpResponse
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer, OpenApiYamlRenderer
from drf_spectacular.views import SpectacularSwaggerView
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.views import APIView


class Schema(APIView):
    authentication_classes = ()
    schema = None

    def get(self, request: Request) -> HttpResponse:
        asked = request.query_params.get("format") or request.headers.get("Accept", "")
        renderer = OpenApiJsonRenderer if "json" in asked.lower() else OpenApiYamlRenderer
        return HttpResponse(_document(renderer), renderer.media_type, headers={"Vary": "Accept"})


class Docs(SpectacularSwaggerView):
    url_name = "schema"


@cache
def _document(renderer: type[BaseRenderer]) -> str | bytes:
    """Made once, as it is slow to make and anyone may ask for it."""
    schema = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return renderer().render(schema, renderer_context={})
