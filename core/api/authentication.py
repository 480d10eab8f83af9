from typing import Any, ClassVar, Literal

from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from core import limits

TokenUse = Literal["required", "optional", "unused"]


class Authentication(BaseAuthentication):
    """Finds the caller, who has an `id`, or refuses. `token` is what the schema says of it."""

    token: ClassVar[TokenUse] = "required"


class Anyone(Authentication):
    """Needs no token. Requests are counted by address."""

    token: ClassVar[TokenUse] = "unused"

    def authenticate(self, request: Request) -> tuple[Any, Any] | None:
        limits.ANONYMOUS_REQUESTS.spend(limits.address_of(request))
        return None


class Probe(Authentication):
    """Needs no token and is not counted, as a load balancer must always get a true answer."""

    token = "unused"

    def authenticate(self, request: Request) -> None:
        return None
