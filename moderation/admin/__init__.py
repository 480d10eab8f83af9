from moderation.admin.log import LogAdmin
from moderation.admin.players import PlayerAdmin
from moderation.admin.reports import ReportAdmin

__all__ = ["LogAdmin", "PlayerAdmin", "ReportAdmin"]
