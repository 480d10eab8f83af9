"""A competition's matches. All else about a competition is known only to its own package."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from games.models import Audience
from games.models.match import Abandonment
from games.services.play import progress
from games.services.play.changing import change_every_match, commit_new
from games.services.seating.creating import plan_match
from games.services.seating.members import seat_as_themselves
from games.store.change import Change
from games.store.snapshot import SeatSnapshot
from players.profiles import PlayerView


def open_fixtures(
    pairs: Sequence[Sequence[PlayerView]], circle: UUID | None = None, **fields: Any
) -> list[UUID]:
    """A match for each pair, with both seats kept. Call it with their accounts locked."""
    tables = [[SeatSnapshot(n, "player", each, False) for n, each in enumerate(p)] for p in pairs]
    if circle:
        seat_as_themselves([seat for seats in tables for seat in seats], circle)
    planned = [
        plan_match(seats=seats, origin="fixture", circle=circle, **fields) for seats in tables
    ]
    if planned:
        commit_new(planned)
    return [change.match.id for change in planned]


def call_off(match_ids: Sequence[UUID], because: Abandonment) -> None:
    """Those that have started go on."""

    def abandon(change: Change) -> None:
        if change.match.status == "waiting":
            progress.abandon(change, because)

    change_every_match(match_ids, abandon)


def admit(competition: UUID, player: UUID | None, circle: UUID | None = None) -> None:
    row = Audience(competition=competition, player_id=player, circle=circle)
    Audience.objects.bulk_create([row], ignore_conflicts=True)


def turn_away(competition: UUID, player: UUID) -> None:
    Audience.objects.filter(competition=competition, player=player).delete()
