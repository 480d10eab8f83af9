"""The secret in a link, and the link."""

import re
import secrets

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from sharing.models import CODE_LENGTH

_FORM = re.compile(f"[0-9a-f]{{{CODE_LENGTH}}}")


def new() -> str:
    # Hex, as a chat may read an underscore as emphasis, or leave a last dash out of a link.
    return secrets.token_hex(CODE_LENGTH // 2)


def is_well_formed(code: str) -> bool:
    return bool(_FORM.fullmatch(code))


def link_to(request: HttpRequest, code: str) -> str:
    return absolute(request, reverse("shared_match", args=[code]))


def absolute(request: HttpRequest, path: str) -> str:
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)
