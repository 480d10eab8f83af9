from typing import cast

from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from players import tokens
from players.models import Player
from players.problems import NotAuthenticated


class BearerToken(BaseAuthentication):
    """Refuses a request without a good token, so an endpoint is closed unless it opts out."""

    def authenticate(self, request: Request) -> tuple[Player, str]:
        scheme, _, token = request.META.get("HTTP_AUTHORIZATION", "").strip().partition(" ")
        if scheme.lower() != "bearer":
            raise NotAuthenticated
        digest = tokens.digest_of(token.strip())
        player = tokens.holder_of(digest)
        if player is None:
            raise NotAuthenticated("This token is unknown or was revoked. Sign in again.")
        return player, digest


def caller(request: Request) -> Player:
    return cast(Player, request.user)


def device(request: Request) -> str:
    """The digest of the caller's token."""
    return cast(str, request.auth)
