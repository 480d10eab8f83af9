from competitions.admin.competitions import CompetitionAdmin

__all__ = ["CompetitionAdmin"]
