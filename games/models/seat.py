from typing import Literal

from django.db import models
from django.db.models import Q

from core.models import choices_of, one_of, set_exactly_when
from games.models.match import Match
from games.rulesets.bots import Level
from games.rulesets.results import Departure, Outcome
from players.models import Player

SeatKind = Literal["player", Level, "open"]

LONGEST_NAME = 24


class Seat(models.Model):
    pk = models.CompositePrimaryKey("match", "number")
    match = models.ForeignKey(Match, models.PROTECT, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=10, choices=choices_of(SeatKind))
    player = models.ForeignKey(
        Player, models.PROTECT, null=True, related_name="seats", db_index=False
    )
    # The match's, repeated so that an index lists a player's matches, or those not over, in order.
    created_at = models.DateTimeField()
    is_over = models.BooleanField()
    # From the rules and the match's result, so that filters can search by them.
    side = models.PositiveSmallIntegerField()
    outcome = models.CharField(max_length=5, null=True, choices=choices_of(Outcome))
    accepted = models.BooleanField()
    departure = models.CharField(max_length=8, null=True, choices=choices_of(Departure))
    departure_version = models.PositiveIntegerField(null=True)
    memory = models.TextField(null=True, help_text="What a bot remembers of the public events.")
    name = models.CharField(max_length=LONGEST_NAME, null=True, help_text="On a shared device.")
    # Who played here, in a circle's match. With no foreign key, a circle is quick to delete.
    member = models.UUIDField(null=True)
    # To someone else, who played on this player's device. It is then not in their statistics.
    is_lent = models.BooleanField(db_default=False)

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(name="seat_by_player", fields=["player", "created_at", "match"]),
            models.Index(
                name="seat_under_way", fields=["player", "created_at"], condition=Q(is_over=False)
            ),
            models.Index(name="seat_by_creation", fields=["created_at", "player"]),
        ]
        constraints = [
            one_of("seat_kind", "kind", SeatKind),
            one_of("seat_departure", "departure", Departure),
            set_exactly_when("seat_player", "player", Q(kind="player")),
            set_exactly_when(
                "seat_departure_is_logged", "departure_version", Q(departure__isnull=False)
            ),
            models.CheckConstraint(
                name="seat_only_players_leave", condition=Q(kind="player") | Q(departure=None)
            ),
            models.CheckConstraint(
                name="seat_open_is_not_accepted", condition=~Q(kind="open", accepted=True)
            ),
        ]

    def __str__(self) -> str:
        return f"Seat {self.number}"
