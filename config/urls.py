from django.contrib import admin
from django.urls import include, path, re_path

from config import problems
from config.health import Health
from config.schema.views import Docs, Schema
from config.server import observing
from web import views as client

admin.site.site_header = admin.site.site_title = "Card Club"
admin.site.enable_nav_sidebar = False

urlpatterns = [
    path("api/v1/", include("games.api.urls")),
    path("api/v1/", include("players.api.urls")),
    path("api/schema/", Schema.as_view(), name="schema"),
    path("api/docs/", Docs.as_view(), name="docs"),
    path("healthz/", Health.as_view()),
    re_path("^metrics/?$", observing.metrics),
    path("admin/", admin.site.urls),
    path("", client.page),
]

handler400 = problems.bad_request
handler404 = problems.page_not_found
handler500 = problems.server_error
