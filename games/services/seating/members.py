"""Seating a circle's members. All else about a circle is known only to its own package."""

from collections.abc import Iterable, Sequence
from uuid import UUID

from core.problems import Fault, FaultCode, Invalid, NotFound
from games.models import Member
from games.problems import MatchFull
from games.selectors.access import NO_SUCH_CIRCLE, NO_SUCH_MEMBER, members_of
from games.store.snapshot import SeatSnapshot, Snapshot


def seat_members(
    seats: Sequence[SeatSnapshot], *, circle: UUID, host: UUID, asked: Sequence[UUID | None]
) -> dict[int, UUID]:
    """Call it while the host is the only player seated. Return whom to invite, by seat."""
    own = require_member(circle, host)
    if len(asked) > len(seats):
        raise Invalid(Fault("members", "too_long", f"There are only {len(seats)} seats."))
    wanted = {number: member for number, member in enumerate(asked) if member}
    unnamed = (
        each for each in seats if each.player and not each.name and each.number not in wanted
    )
    if own.id not in wanted.values() and (seat := next(unnamed, None)):
        wanted[seat.number] = own.id
    found = members_of(circle).in_bulk(wanted.values())
    invited = {}
    for number, member_id in wanted.items():
        seat, member = seats[number], found.get(member_id)
        code: FaultCode = "conflict"
        if member is None:
            code, reason = "not_found", NO_SUCH_MEMBER
        elif any(each.member == member_id for each in seats):
            code, reason = "repeated", "This member already has a seat."
        elif seat.kind not in ("player", "open"):
            reason = "A bot's seat has no member. Give null."
        elif seat.name:
            reason = "This seat also has a name in `seat_names`. A member plays under their own."
        elif seat.kind == "open" and member.player_id is None:
            reason = "This member has no account, so they play on this device: make the seat `me`."
        else:
            _assign(seat, member)
            seat.is_lent = seat.kind == "player" and member != own
            if seat.kind == "open" and member.player_id:
                invited[number] = member.player_id
            continue
        raise Invalid(Fault(f"members.{number}", code, reason))
    for seat in seats:
        seat.is_in_circle = seat.kind == "player" or seat.number in invited
        seat.is_lent |= seat.kind == "player" and not seat.member  # To a visitor.
    return invited


def require_member(circle: UUID, player: UUID) -> Member:
    if member := members_of(circle).filter(player=player).first():
        return member
    raise NotFound(NO_SUCH_CIRCLE)


def require_still_in(circle: UUID, players: Iterable[UUID]) -> None:
    """Call it with their accounts locked, as nobody leaves a circle without that lock."""
    wanted = set(players)
    if members_of(circle).filter(player__in=wanted).count() < len(wanted):
        raise Invalid(Fault("members", "not_found", "One of these has just left the circle."))


def take_as_member(match: Snapshot, seat: SeatSnapshot) -> None:
    """For an open seat that a player has just taken."""
    assert match.circle
    assert seat.player
    member = require_member(match.circle, seat.player.id)
    if any(each.member == member.id for each in match.seats):
        raise MatchFull("You already have a seat in this match, on another member's device.")
    _assign(seat, member)
    seat.is_in_circle = True


def seat_as_themselves(seats: Sequence[SeatSnapshot], circle: UUID) -> None:
    """For seats that are kept for members' own accounts."""
    found = members_of(circle).filter(player__in=[each.player.id for each in seats if each.player])
    by_player = {member.player_id: member for member in found}
    for seat in seats:
        if seat.player and (member := by_player.get(seat.player.id)):
            _assign(seat, member)
            seat.is_in_circle = True


def _assign(seat: SeatSnapshot, member: Member) -> None:
    seat.member, seat.member_name = member.id, member.name
