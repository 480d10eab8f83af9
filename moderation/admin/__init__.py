from moderation.admin.log import DiscreetLogAdmin
from moderation.admin.players import PlayerAdmin
from moderation.admin.reports import ReportAdmin

__all__ = ["DiscreetLogAdmin", "PlayerAdmin", "ReportAdmin"]
