from django.db import models

from players.models import Player


class SignOut(models.Model):
    """A player's latest revoking of tokens, for SQLite's other workers to find by polling."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="+")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"A sign-out of {self.player_id}"
