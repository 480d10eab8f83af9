from django.db import models
from django.utils import timezone

from games.models import Match

CODE_LENGTH = 32


class Share(models.Model):
    """A table of its own, so that no move reads or writes it. Withdrawing deletes the row."""

    match = models.OneToOneField(Match, models.PROTECT, primary_key=True, related_name="share")
    # Not hashed, as each of the match's players is given it again whenever they ask.
    code = models.CharField(max_length=CODE_LENGTH)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(name="share_code", fields=["code"])]

    def __str__(self) -> str:
        return f"Share of match {str(self.match_id)[:8]}"
