from copy import copy
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from games.models.history import EntryKind
from games.models.seat import SeatKind
from games.rulesets.protocol import Move, Score, ShownCard, State, Step
from games.store.snapshot import Entry, SeatSnapshot, Snapshot
from players.profiles import PlayerView


class Assumption(NamedTuple):
    """For a change that was decided with no read: this token is good, and the seats show this."""

    device: str
    labels: str


class Change:
    """What one request does to a match, gathered in memory to be stored whole or not at all."""

    def __init__(self, match: Snapshot, now: datetime) -> None:
        self.match = match
        self.before = copy(match)  # Its columns as they were read. The seats are shared.
        self.now = now
        self.is_timeout = False
        self.assumes: Assumption | None = None
        self.entries: list[Entry] = []
        self.actors: list[UUID | None] = []
        self.unseated: list[UUID] = []
        self.seats: dict[int, SeatSnapshot] = {}
        # Each with the version of the entry that brought it about.
        self.cards: list[tuple[int, ShownCard]] = []
        self.games_started: list[tuple[int, State]] = []
        self.games_ended: list[tuple[int, int, Score]] = []

    @property
    def is_empty(self) -> bool:
        if self.entries or self.has_aside:
            return False
        assert self.match == self.before, "A change to a match must be logged."
        assert not self.seats, "A change to a seat must be logged."
        return True

    @property
    def has_aside(self) -> bool:
        return self.match.asides != self.before.asides

    @property
    def ends_match(self) -> bool:
        return self.match.is_over and not self.before.is_over

    @property
    def voids_match(self) -> bool:
        return self.match.voided and not self.before.voided

    def log(
        self,
        kind: EntryKind,
        *,
        seat: int | None = None,
        actor: UUID | None = None,
        move: Move | None = None,
        step: Step[Any] | None = None,
    ) -> None:
        self.match.version += 1
        self.match.changed_at = self.now
        events = step.events if step else []
        self.entries.append(Entry(self.match.version, kind, seat, move, events, self.now))
        self.actors.append(actor)
        if step:
            self._take(step)

    def note_aside(self) -> None:
        """For a change that is no entry, and leaves the version alone."""
        self.match.asides += 1

    def edit_seat(self, number: int) -> SeatSnapshot:
        return self.seats.setdefault(number, self.match.seats[number])

    def reseat(self, number: int, kind: SeatKind, player: PlayerView | None = None) -> None:
        seat = self.edit_seat(number)
        if seat.player and seat.player != player:
            self.unseated.append(seat.player.id)
            seat.rating = seat.member = seat.member_name = None
            seat.is_lent = seat.is_in_circle = False
        seat.kind, seat.player, seat.accepted = kind, player, kind != "open"

    def _take(self, step: Step[Any]) -> None:
        match = self.match
        game = match.state.game if match.state else 0
        if step.score:
            self.games_ended.append((match.version, game, step.score))
        if step.state.game != game:
            self.games_started.append((match.version, step.state))
        self.cards += [(match.version, card) for card in step.cards]
        match.card_count += len(step.cards)
        match.state = step.state
