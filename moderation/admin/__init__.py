from moderation.admin.players import PlayerAdmin
from moderation.admin.reports import ReportAdmin

__all__ = ["PlayerAdmin", "ReportAdmin"]
