from django.db import models
from django.db.models import F, Q

from games.models.constraints import set_exactly_when
from games.models.match import Match


class Game(models.Model):
    """A game of Tennis or a round of Golf."""

    pk = models.CompositePrimaryKey("match", "number")
    match = models.ForeignKey(Match, models.PROTECT, related_name="games", db_index=False)
    number = models.PositiveIntegerField()
    start_version = models.PositiveIntegerField()
    # Secret. The state after the entry at start_version, from which a replay can begin.
    start_state = models.TextField()
    end_version = models.PositiveIntegerField(null=True)
    score = models.TextField(null=True)

    class Meta:
        default_permissions = ()
        constraints = [
            set_exactly_when("game_scored_at_its_end", "score", Q(end_version__isnull=False)),
            models.CheckConstraint(
                name="game_ends_after_it_starts", condition=Q(end_version__gt=F("start_version"))
            ),
        ]

    def __str__(self) -> str:
        return f"Game {self.number}"
