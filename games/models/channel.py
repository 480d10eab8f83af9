from django.db import models


class Channel(models.Model):
    """One row: the name of the NOTIFY channel on which servers pass each other matches.

    Any role that can connect to a PostgreSQL database may listen to any channel whose name it
    knows. Notices hold hidden cards, so the name is as secret as the tables are.
    """

    name = models.CharField(max_length=32)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return "The channel"
