from django.db import models

from games.models.match import Match


class Seek(models.Model):
    """A waiting quick match's place in the queue, and how long its player is known to be there."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    present_until = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"The seek of {self.match_id}"
