from django.db import models

from games.models.match import Match


class Card(models.Model):
    """A card at the moment that everyone could see it. Triggers refuse to update or delete one."""

    pk = models.CompositePrimaryKey("match", "number")
    match = models.ForeignKey(Match, models.PROTECT, related_name="cards", db_index=False)
    number = models.PositiveIntegerField()
    card = models.CharField(max_length=2)
    seat = models.PositiveSmallIntegerField(null=True)
    version = models.PositiveIntegerField()
    game = models.PositiveIntegerField()
    role = models.CharField(max_length=20)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.card
