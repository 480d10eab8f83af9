"""The names of people who share one device. Only a match's creator has named seats."""

from collections.abc import Sequence
from uuid import UUID

from core.problems import Fault, Invalid
from core.text import one_line
from games.models import Seat
from games.store.snapshot import SeatSnapshot


def name_seats(seats: Sequence[SeatSnapshot], names: Sequence[str | None]) -> None:
    """Call it while the creator is the only player seated."""
    if len(names) > len(seats):
        raise Invalid(Fault("seat_names", "too_long", f"There are only {len(seats)} seats."))
    is_shared = sum(seat.player is not None for seat in seats) > 1
    for seat, given in zip(seats, names, strict=False):
        field = f"seat_names.{seat.number}"
        name = one_line(field, given or "")
        if name and not (is_shared and seat.player):
            reason = "Only seats that share a device have names: two or more that are `me`."
            raise Invalid(Fault(field, "conflict", reason))
        seat.name = name or None


def erase(player: UUID) -> None:
    Seat.objects.filter(player=player, name__isnull=False).update(name=None)
