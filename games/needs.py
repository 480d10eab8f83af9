"""Whom a match is waiting for: of a match in memory, and as a condition on rows of `Seat`."""

from typing import Literal

from django.db.models import Case, F, Q, Value, When
from django.db.models.lookups import Exact

from games.store.snapshot import SeatSnapshot, Snapshot

# `answer` is a seat that is kept for its player, who has yet to accept it.
NeedKind = Literal["move", "answer", "proposal"]

TO_MOVE = Q(number=F("match__to_move"))
TO_ANSWER = Q(kind="player", accepted=False, is_over=False)
IS_ASKED = Q(Exact(F("match__seats_asked").bitrightshift(F("number")).bitand(1), 1))
NEED = Case(
    When(TO_MOVE, then=Value("move")),
    When(TO_ANSWER, then=Value("answer")),
    When(IS_ASKED, then=Value("proposal")),
)


def need_of(match: Snapshot, seat: SeatSnapshot) -> NeedKind | None:
    """A move comes before a proposal, as it is what the clock is running for."""
    if seat.number == match.to_move:
        return "move"
    if seat.player and not (seat.accepted or match.is_over):
        return "answer"
    return "proposal" if match.proposal and is_asked_of(match, seat) else None


def is_asked_of(match: Snapshot, seat: SeatSnapshot) -> bool:
    return bool(match.seats_asked >> seat.number & 1)
