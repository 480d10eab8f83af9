"""A competition that is locked, with its entrants."""

from collections.abc import Collection
from uuid import UUID

from django.utils import timezone

from competitions.models import Competition, Departure, Entrant
from games.services import fixtures
from players.services import lock_accounts


class Roster:
    def __init__(self, competition_id: UUID, others: Collection[UUID]) -> None:
        """Within a transaction. The competition's lock comes before any other."""
        self.competition = Competition.objects.select_for_update(no_key=True).get(id=competition_id)
        entries = self.competition.entrants.select_related("player").order_by("id")
        self.entrants = {each.player_id: each for each in entries}
        # Nobody is deleted or banned between here and being given a seat.
        self.active = lock_accounts([self.competition.organiser_id, *self.entrants, *others])

    @property
    def staying(self) -> list[Entrant]:
        return [each for each in self.entrants.values() if not each.departure]

    @property
    def by_seed(self) -> dict[int, Entrant]:
        return {each.seed: each for each in self.entrants.values() if each.seed}

    def part_with(self, player: UUID, departure: Departure) -> None:
        entrant, competition = self.entrants.get(player), self.competition
        if entrant is None or entrant.departure or competition.finished_at:
            return
        if competition.status == "open" and player != competition.organiser_id:
            fixtures.turn_away(competition.id, player)
        if competition.status == "open" and departure != "removed":
            self.entrants.pop(player).delete()
        else:
            entrant.departure = departure
            entrant.save(update_fields=["departure"])

    def drop_closed_accounts(self) -> None:
        for player in self.entrants.keys() - self.active:
            self.part_with(player, "account_closed")
        if self.competition.status == "open" and self.competition.organiser_id not in self.active:
            self.end(cancelled=True)  # Nobody is left who could start it.

    def end(self, *, cancelled: bool) -> None:
        competition = self.competition
        competition.status = "cancelled" if cancelled else "finished"
        competition.finished_at = competition.finished_at or timezone.now()
        competition.round_ends_at = None
