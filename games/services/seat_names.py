"""The names of people who share one device. Only a match's creator has named seats."""

import re
from collections.abc import Sequence
from uuid import UUID

from core.problems import Fault, Invalid
from games.models import Seat
from games.store.snapshot import SeatSnapshot

# Controls, line breaks, and the marks that would turn the text around a name backwards.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def name_seats(seats: Sequence[SeatSnapshot], names: Sequence[str | None]) -> None:
    """Call it while the creator is the only player seated."""
    if len(names) > len(seats):
        raise Invalid(Fault("seat_names", "too_long", f"There are only {len(seats)} seats."))
    is_shared = sum(seat.player is not None for seat in seats) > 1
    for seat, given in zip(seats, names, strict=False):
        field, name = f"seat_names.{seat.number}", (given or "").strip()
        if name and not (is_shared and seat.player):
            reason = "Only seats that share a device have names: two or more that are `me`."
            raise Invalid(Fault(field, "conflict", reason))
        if _UNPRINTABLE.search(name):
            raise Invalid(
                Fault(field, "malformed", "Must be one line, with no control characters.")
            )
        seat.name = name or None


def erase(player: UUID) -> None:
    Seat.objects.filter(player=player, name__isnull=False).update(name=None)
