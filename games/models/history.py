"""What has happened in a match: its log, the cards that were seen, and its games or rounds."""

from typing import Literal

from django.db import models
from django.db.models import F, Q

from core.models import choices_of, one_of, set_exactly_when
from games.models.match import Match
from players.models import Player

EntryKind = Literal[
    "move",
    "join",
    "leave",
    "start",
    "resign",
    "timeout",
    "abandon",
    "rematch",
    "void",
    "finish",
    "pause",
]


class Move(models.Model):
    """An entry in a match's log. Triggers refuse to update or delete one."""

    pk = models.CompositePrimaryKey("match", "version")
    match = models.ForeignKey(Match, models.PROTECT, related_name="moves", db_index=False)
    version = models.PositiveIntegerField()
    kind = models.CharField(max_length=7, choices=choices_of(EntryKind))
    seat = models.PositiveSmallIntegerField(null=True)
    # Null when a bot or the server acted. An index would slow every move, and without one a
    # constraint would read the whole log for each guest who is pruned.
    player = models.ForeignKey(
        Player, models.PROTECT, null=True, related_name="+", db_index=False, db_constraint=False
    )
    move = models.TextField(null=True)
    events = models.TextField()
    paused_until = models.DateTimeField(null=True)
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


class Pruning(models.Model):
    """The one exception that the triggers make: this match's cards may be deleted, and those of
    its entries that no person but this guest made.

    A row lasts only within the transaction that removes its match, so no other ever sees one.
    """

    match = models.UUIDField(primary_key=True)
    guest = models.UUIDField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"The pruning of {self.match}"
