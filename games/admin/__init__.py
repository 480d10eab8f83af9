from games.admin.matches import MatchAdmin

__all__ = ["MatchAdmin"]
