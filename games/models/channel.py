from django.db import models


class Channel(models.Model):
    """One row: the key with which servers seal the notices that they pass each other.

    Any role that can connect to a PostgreSQL database may listen to its notices. They hold hidden
    cards, so only those who may read the tables may open them.
    """

    key = models.CharField(max_length=64)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return "The channel"
