from typing import Annotated, Any
from uuid import UUID

from django.conf import settings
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
        holder = tokens.holder_of(digest)
        admit_holder(request, holder.id if holder else None)
        return holder, digest


class TokenCheckedLater(Authentication):
    """For a move, whose token is looked up along with its match. It must call `admit_holder`."""

    def authenticate(self, request: Request) -> None:
        return None


class TokenIfNeeded(Anyone):
    """Leaves the token to the handler, so that a client with a revoked one can sign in again."""

    token = "optional"


class TokenIfMembersOnly(Anyone):
    """For what is public, unless sign-up is by invitation."""

    token = "optional"

    def authenticate(self, request: Request) -> tuple[Any, Any] | None:
        if settings.SIGN_UP == "invite":
            return BearerToken().authenticate(request)
        return super().authenticate(request)


def admit_holder(request: HttpRequest, holder: UUID | None) -> UUID:
    """Count the request against whoever holds its token, or refuse it if nobody does."""
    if holder is None:
        ANONYMOUS_REQUESTS.spend(address_of(request))
        raise NotAuthenticated(tokens.REVOKED)
    limits.REQUESTS.spend(holder)
    presence.note(holder)
    return holder


def device_of(request: HttpRequest) -> str:
    """The digest of the token that was sent, good or not."""
    if digest := tokens.digest_in(request.META.get("HTTP_AUTHORIZATION", "")):
        return digest
    ANONYMOUS_REQUESTS.spend(address_of(request))
    raise NotAuthenticated


Caller = Annotated[Player, From(lambda call: call.caller)]
Device = Annotated[str, From(lambda call: device_of(call.request))]
