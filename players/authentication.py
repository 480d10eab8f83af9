from typing import Annotated, Any

from django.http import HttpRequest
from rest_framework.request import Request

from core.api.authentication import Anyone, Authentication
from core.api.endpoints import From
from core.limits import ANONYMOUS_REQUESTS, address_of
from core.problems import NotAuthenticated
from players import limits, presence, tokens
from players.models import Player


class BearerToken(Authentication):
    """The default, so an endpoint is closed unless it says otherwise."""

    def authenticate(self, request: Request) -> tuple[Any, str]:
        digest = device_of(request)
        holder = self.holder_of(request, digest)
        if holder is None:
            ANONYMOUS_REQUESTS.spend(address_of(request))
            raise NotAuthenticated("This token is unknown or was revoked. Sign in again.")
        limits.REQUESTS.spend(holder.id)
        presence.note(holder.id)
        return holder, digest

    def holder_of(self, request: Request, digest: str) -> Any:
        return tokens.holder_of(digest)


class TokenIfNeeded(Anyone):
    """Leaves the token to the handler, so that a client with a revoked one can sign in again."""

    token = "optional"


def device_of(request: HttpRequest) -> str:
    """The digest of the token that was sent, good or not."""
    if digest := tokens.digest_in(request.META.get("HTTP_AUTHORIZATION", "")):
        return digest
    ANONYMOUS_REQUESTS.spend(address_of(request))
    raise NotAuthenticated


Caller = Annotated[Player, From(lambda call: call.caller)]
Device = Annotated[str, From(lambda call: device_of(call.request))]
