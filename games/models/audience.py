from django.db import models

from players.models import Player


class Audience(models.Model):
    """One who may watch a competition's matches. With no player, anyone may."""

    competition = models.UUIDField()
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(name="audience_once", fields=["competition", "player"])
        ]

    def __str__(self) -> str:
        return f"{self.player_id or 'Anyone'} at {self.competition}"
