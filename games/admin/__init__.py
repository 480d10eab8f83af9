from games.admin.log import LogAdmin
from games.admin.matches import MatchAdmin
from games.admin.players import PlayerAdmin

__all__ = ["LogAdmin", "MatchAdmin", "PlayerAdmin"]
