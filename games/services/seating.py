"""Taking and giving up seats. Repeating any of these changes nothing."""

from uuid import UUID

from games.models import Move
from games.problems import MatchFull, MatchNotActive, MatchNotWaiting, NotSeated
from games.selectors.matches import require_visible
from games.services import progress
from games.services.changing import change_match
from games.store.change import Change
from games.store.snapshot import Snapshot
from players.problems import Fault, Forbidden, Invalid
from players.profiles import PlayerView
from players.services import holding_account


def join_match(*, match: Snapshot, player: PlayerView, seat: int | None) -> Snapshot:
    if seat is not None and seat >= len(match.seats):
        raise Invalid(Fault("seat", f"Must be a seat from 0 to {len(match.seats) - 1}."))

    def join(change: Change) -> None:
        match = require_visible(change.match, player.id)
        if match.seats_of(player.id):
            return
        if match.status != "waiting":
            raise MatchNotWaiting
        if match.rated and player.is_guest:
            raise Forbidden("Guests cannot play rated matches. Set a username and password first.")
        free = [each.number for each in match.seats if each.kind == "open"]
        if not free or (seat is not None and seat not in free):
            raise MatchFull
        taken = change.edit_seat(free[0] if seat is None else seat)
        taken.kind, taken.player, taken.accepted = "player", player, True
        change.log("join", seat=taken.number, actor=player.id)

    with holding_account(player.id):
        return change_match(match, join).match


def resign_match(*, match: Snapshot, player: UUID, seat: int | None) -> Snapshot:
    """Resign the named seat or else, of the player's seats, the one to move."""

    def resign(change: Change) -> None:
        match = change.match
        had, held = match.seats_of(player), match.held_by(player)
        if not had or (seat is not None and seat not in [each.number for each in had]):
            raise NotSeated
        if not held or (_just_resigned(match, player) if seat is None else seat not in held):
            return
        if match.status != "active":
            raise MatchNotActive
        usual = match.to_move if match.to_move in held else held[0]
        progress.withdraw(change, usual if seat is None else seat, "resigned", actor=player)

    return change_match(match, resign).match


def give_up_seats(change: Change, player: UUID) -> None:
    """Take a player out of a match, whatever stage it is at."""
    match = change.match
    if match.status == "waiting":
        _leave(change, player)
    for number in match.held_by(player):
        progress.advance(change)
        if match.status == "active":
            progress.withdraw(change, number, "resigned", actor=player)


def _leave(change: Change, player: UUID) -> None:
    if player == change.match.creator_id:
        progress.abandon(change, actor=player)
        return
    for number in change.match.held_by(player):
        seat = change.edit_seat(number)
        seat.kind, seat.player, seat.accepted = "open", None, False
        change.log("leave", seat=number, actor=player)


def _just_resigned(match: Snapshot, player: UUID) -> bool:
    """Tells a repeated request from a wish to resign another of one device's seats."""
    if not any(seat.departure for seat in match.seats_of(player)):
        return False
    own = Move.objects.filter(match=match.id, player=player, version__lte=match.version)
    return own.order_by("-version").values_list("kind", flat=True).first() == "resign"
