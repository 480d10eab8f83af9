from django.db import models


class Pulse(models.Model):
    """One row, which workers write to prove that they can, and to tell each other of outages."""

    trouble_at = models.DateTimeField()
    beats = models.BigIntegerField(default=0)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return "The pulse"
