from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from players.models import Player


class Block(models.Model):
    """It keeps the two apart in both directions, but only the blocker knows of it."""

    blocker = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(name="block_once", fields=["blocker", "blocked"]),
            models.CheckConstraint(name="block_of_another", condition=~Q(blocker=F("blocked"))),
        ]

    def __str__(self) -> str:
        return f"A block by {self.blocker_id}"
