"""What a match counts for, and if it is for nothing, why."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from games.models.match import RatingBar
from games.rulesets.results import Departure
from games.store.snapshot import SeatSnapshot, Snapshot

Reason = Literal["unrated", "unplayed", "daily_cap", "restored", "abandoned", "voided"]
Uncounted = Literal[
    "abandoned", "voided", "sandbox", "unplayed", "shared_device", "lent", "never_moved"
]


class RatingView(Struct):
    """Whether a match moves ratings: as things stand or, once it is over, as it turned out."""

    counts: bool
    reason: Annotated[Reason | None, Meta(description="Why not. Null if it counts.")]
    changes: Annotated[
        list[float] | None, Meta(description="By seat, once it has finished and counted.")
    ]


def no_shows(match: Snapshot) -> list[SeatSnapshot]:
    """Those who left without having moved. They were never in the match."""
    return [seat for seat in match.seats if seat.departure and not match.has_moved(seat.number)]


def is_unplayed(match: Snapshot) -> bool:
    """Whether a leaving ended it before each person had moved."""
    if match.result is None or match.result.reason not in get_args(Departure):
        return False
    return not all(match.has_moved(seat.number) for seat in match.seats if seat.player)


def is_in_statistics(match: Snapshot) -> bool:
    return match.is_over and not why_uncounted(match)


def why_uncounted(match: Snapshot, own: SeatSnapshot | None = None) -> Uncounted | None:
    """Why a match that is over is in nobody's statistics, or not in those of this seat's player."""
    if reason := _why_set_aside(match):
        return reason
    people = [seat.player.id for seat in match.seats if seat.player]
    if len(set(people)) < len(people):
        return "shared_device"
    return why_not_theirs(match, own) if own else None


def why_not_theirs(match: Snapshot, seat: SeatSnapshot) -> Uncounted | None:
    """In a match that counts for the others."""
    if seat.is_lent:
        return "lent"
    return "never_moved" if seat in no_shows(match) else None


def seats_in_record(match: Snapshot) -> list[SeatSnapshot]:
    """Those whose results go into their circle's record. It takes two members."""
    absent = no_shows(match)
    seats = [seat for seat in match.seats if seat.member and seat not in absent]
    return seats if len(seats) > 1 and match.is_over and not _why_set_aside(match) else []


def _why_set_aside(match: Snapshot) -> Uncounted | None:
    """What keeps a match that is over out of a circle's record too."""
    if match.status == "abandoned":
        return "abandoned"
    if match.voided:
        return "voided"
    if match.sandbox:
        return "sandbox"
    return "unplayed" if is_unplayed(match) else None


def bar_to_rating(match: Snapshot) -> RatingBar | None:
    """What the match itself shows. The cap may also be reached while it is being played."""
    if match.rating_bar == "restored":  # Nothing in the log shows this, so it is kept.
        return "restored"
    if no_shows(match) or is_unplayed(match):
        return "unplayed"
    return "daily_cap" if match.began_past_cap else None


def rating_view(match: Snapshot) -> RatingView:
    if not match.rated and match.rating_bar != "restored":
        return RatingView(False, "unrated", None)
    if match.voided or match.status == "abandoned":
        return RatingView(False, "voided" if match.voided else "abandoned", None)
    return RatingView(match.rating_bar is None, match.rating_bar, match.rating_changes)


def is_rated(match: Snapshot) -> bool:
    """Set up as rated, and not since shown to be otherwise."""
    return match.rated and match.rating_bar is None
