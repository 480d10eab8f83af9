from uuid import UUID

from core.problems import NotFound
from players.models import Player


def find_player(*, player_id: UUID) -> Player:
    player = Player.objects.filter(pk=player_id, deleted_at=None).first()
    if player is None:
        raise NotFound("No player has this id.")
    return player
