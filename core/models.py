from django.db import models


class Attempts(models.Model):
    """How often someone has done a limited thing in one period."""

    digest = models.CharField(max_length=64, primary_key=True)
    expires = models.BigIntegerField(db_index=True)
    made = models.IntegerField()

    class Meta:
        db_table = "players_attempts"
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.made} attempts"
