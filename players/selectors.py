from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from core.problems import NotFound
from players import names
from players.models import Player


def find_player(*, player_id: UUID) -> Player:
    player = Player.objects.filter(pk=player_id, deleted_at=None).first()
    if player is None:
        raise NotFound("No player has this id.")
    return player


def players_named(*, start: str) -> QuerySet[Player, Any]:
    """Full players, whatever the case or Unicode form of what was typed."""
    found = Player.objects.filter(username_key__startswith=names.key_of(start))
    return found.filter(is_guest=False, is_active=True).values("id", "username", "username_key")
