from typing import cast

from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from core import limits
from core.problems import NotAuthenticated
from players import tokens
from players.models import Player


class BearerToken(BaseAuthentication):
    """Refuses a request without a good token, so an endpoint is closed unless it opts out."""

    def authenticate(self, request: Request) -> tuple[Player, str]:
        digest = device(request)
        player = tokens.holder_of(digest)
        if player is None:
            limits.ANONYMOUS_REQUESTS.spend(limits.address_of(request))
            raise NotAuthenticated("This token is unknown or was revoked. Sign in again.")
        limits.REQUESTS.spend(player.id)
        return player, digest


def caller(request: Request) -> Player:
    return cast(Player, request.user)


def device(request: Request) -> str:
    """The digest of the token that was sent, good or not."""
    header = request._request.META.get("HTTP_AUTHORIZATION", "")
    scheme, _, token = header.strip().partition(" ")
    if scheme.lower() != "bearer":
        limits.ANONYMOUS_REQUESTS.spend(limits.address_of(request))
        raise NotAuthenticated
    return tokens.digest_of(token.strip())
