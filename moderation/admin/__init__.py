from moderation.admin.reports import ReportAdmin

__all__ = ["ReportAdmin"]
