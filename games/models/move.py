from typing import Literal

from django.db import models
from django.db.models import Q

from games.models.constraints import choices_of, one_of, set_exactly_when
from games.models.match import Match
from players.models import Player

EntryKind = Literal[
    "move", "join", "leave", "start", "resign", "timeout", "abandon", "rematch", "void"
]


class Move(models.Model):
    """An entry in a match's log. Triggers refuse to update or delete one."""

    pk = models.CompositePrimaryKey("match", "version")
    match = models.ForeignKey(Match, models.PROTECT, related_name="moves", db_index=False)
    version = models.PositiveIntegerField()
    kind = models.CharField(max_length=7, choices=choices_of(EntryKind))
    seat = models.PositiveSmallIntegerField(null=True)
    # Null when a bot or the server acted.
    player = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+", db_index=False)
    move = models.TextField(null=True)
    events = models.TextField()
    created_at = models.DateTimeField()

    class Meta:
        default_permissions = ()
        constraints = [
            one_of("move_kind", "kind", EntryKind),
            set_exactly_when("move_only_for_moves", "move", Q(kind="move")),
            models.CheckConstraint(
                name="move_has_a_seat", condition=Q(move=None) | Q(seat__isnull=False)
            ),
        ]

    def __str__(self) -> str:
        return f"Entry {self.version}"
