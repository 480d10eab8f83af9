"""Where a push may go. An endpoint comes from a user, so it is believed only if it leads there."""

import re

from django.conf import settings

# Stricter than any URL parser, so that no two of them can disagree about the host.
_ENDPOINT = re.compile(
    r"https://(?P<host>[a-z\d-]+(?:\.[a-z\d-]+)*)(?P<port>:\d{1,5})?/[\w.~%!$&'()*+,;=:@/?-]*",
    re.ASCII | re.IGNORECASE,
)


def origin_of(endpoint: str) -> str | None:
    if parts := _ENDPOINT.fullmatch(endpoint):
        port = parts["port"] if parts["port"] not in (None, ":443") else ""
        return f"https://{parts['host'].lower()}{port}"
    return None


def service_of(endpoint: str) -> str | None:
    """The entry of `PUSH_SERVICES` that allows it."""
    host = (origin_of(endpoint) or "").removeprefix("https://")
    services: list[str] = settings.PUSH_SERVICES
    for service in services:
        if host == service or (service.startswith("*.") and host.endswith(service[1:])):
            return service
    return None
