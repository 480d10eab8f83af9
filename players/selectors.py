from uuid import UUID

from players.models import Player
from players.problems import NotFound


def find_player(*, player_id: UUID) -> Player:
    player = Player.objects.filter(pk=player_id, deleted_at=None).first()
    if player is None:
        raise NotFound("No player has this id.")
    return player
