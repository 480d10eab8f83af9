"""Making tokens, and finding whose one is."""

import secrets
from hashlib import sha256
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connection, transaction
from django.db.models import QuerySet
from django.dispatch import Signal

from players.models import Player, Token

# Plain SQL, as this runs on every request and building an ORM query costs more than running it.
_FIELDS = ("id", "username", "is_guest", "is_staff")
_HOLDER = f"""
    SELECT {", ".join(_FIELDS)} FROM players_token JOIN players_player ON id = player_id
    WHERE digest = %s AND is_active
"""
_STILL_GOOD = """
    SELECT digest FROM players_token JOIN players_player ON id = player_id
    WHERE digest IN ({}) AND is_active
"""

# Sent with a `player_id` once some of their tokens have stopped working. A signal, because what
# must then end is `games`' streams, and this package does not know of that one.
revoked = Signal()


def digest_of(token: str) -> str:
    # A token is 256 random bits, so it needs no salt and no slow hash.
    return sha256(token.encode()).hexdigest()


def issue(player: Player) -> str:
    token = secrets.token_urlsafe(32)
    Token.objects.create(digest=digest_of(token), player=player)
    return token


def holder_of(digest: str) -> Player | None:
    with connection.cursor() as cursor:
        cursor.execute(_HOLDER, [digest])
        row = cursor.fetchone()
    if row is None:
        return None
    player_id, *rest = row
    return Player.from_db(DEFAULT_DB_ALIAS, _FIELDS, [UUID(str(player_id)), *rest])


def still_good(digests: set[str]) -> set[str]:
    with connection.cursor() as cursor:
        cursor.execute(_STILL_GOOD.format(", ".join(["%s"] * len(digests))), list(digests))
        return {digest for (digest,) in cursor.fetchall()}


def revoke(player: Player, which: QuerySet[Token]) -> None:
    which.delete()
    announce_revoking(player)


def announce_revoking(player: Player) -> None:
    transaction.on_commit(lambda: revoked.send(Token, player_id=player.pk))
