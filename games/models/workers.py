"""What the workers of a club tell each other through the database."""

from django.db import models

from players.models import Player


class Pulse(models.Model):
    """One row, which workers write to prove that they can, and to tell each other of outages."""

    trouble_at = models.DateTimeField()
    beats = models.BigIntegerField(default=0)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return "The pulse"


class RelayKey(models.Model):
    """One row: the key with which servers seal the messages that they pass each other.

    Any role that can connect to a PostgreSQL database may listen to its NOTIFYs. They hold hidden
    cards, so only those who may read the tables may open them.
    """

    key = models.CharField(max_length=64)

    class Meta:
        db_table = "games_channel"
        default_permissions = ()

    def __str__(self) -> str:
        return "The relay's key"


class Aside(models.Model):
    """A recent change with no entry, for SQLite's other workers to find by polling."""

    match = models.UUIDField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"An aside in {self.match}"


class SignOut(models.Model):
    """A player's latest revoking of tokens, for SQLite's other workers to find by polling."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="+")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"A sign-out of {self.player_id}"
