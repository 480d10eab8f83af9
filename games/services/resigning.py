"""Leaving a match that is in play."""

from uuid import UUID

from games.problems import MatchNotActive, NotSeated
from games.selectors.history import last_act
from games.services import progress
from games.services.changing import change_match
from games.services.seating import stand_up
from games.store.change import Change
from games.store.snapshot import Snapshot


def resign_match(*, match: Snapshot, player: UUID, seat: int | None) -> Snapshot:
    """Resign the named seat or else, of the player's seats, the one to move."""

    def resign(change: Change) -> None:
        match = change.match
        had, held = [each.number for each in match.seats_of(player)], match.held_by(player)
        if not had:
            raise NotSeated
        if seat not in (*had, None):
            raise NotSeated(f"Seat {seat} is not yours. Resign seat {' or '.join(map(str, had))}.")
        if seat is None:
            # A repeated request must not resign the next of one device's seats.
            done = not held or (held != had and last_act(match=match, player=player) == "resign")
        else:
            done = seat not in held
        if done:
            return
        if match.status != "active":
            raise MatchNotActive.given(match)
        usual = match.to_move if match.to_move in held else held[0]
        progress.withdraw(change, usual if seat is None else seat, "resigned", actor=player)

    return change_match(match, resign).match


def give_up_seats(change: Change, player: UUID) -> None:
    """Take a player out of a match, whatever stage it is at."""
    match = change.match
    if match.status == "waiting":
        stand_up(change, player)
    for number in match.held_by(player):
        progress.advance(change)
        if match.status == "active":
            progress.withdraw(change, number, "resigned", actor=player)
