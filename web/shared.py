"""The page that a shared link opens. A chat runs no script, so its preview is rendered here."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from core.limits import ANONYMOUS_REQUESTS, address_of
from core.problems import NotFound
from sharing import codes
from sharing.selectors import shared_match
from sharing.wording import preview_of
from web import assets
from web.views import render_page


@require_safe
@gzip_page
def page(request: HttpRequest, code: str) -> HttpResponse:
    ANONYMOUS_REQUESTS.spend(address_of(request))
    try:
        match = shared_match(code=code)
    except NotFound:
        response = render_page(request, "client/withdrawn.html", status=404)
    else:
        icon = reverse("asset", args=[assets.current().version, "icon-512.png"])
        context = {
            "code": code,
            "preview": preview_of(match),
            "url": codes.link_to(request, code),
            "image": codes.absolute(request, icon),
        }
        response = render_page(request, "client/shared.html", context, script="shared.js")
    # The address is the secret.
    response["Referrer-Policy"] = "no-referrer"
    response["X-Robots-Tag"] = "noindex"
    return response
