from games.admin.log import LogAdmin
from games.admin.matches import MatchAdmin

__all__ = ["LogAdmin", "MatchAdmin"]
