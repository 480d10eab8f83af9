"""The matches of an account that is deleted or banned."""

from uuid import UUID

from django.db import transaction

from core import database
from games.selectors.matches import matches_of
from games.services.changing import change_matches
from games.services.resigning import give_up_seats
from games.services.seating import stand_up
from games.store.change import Change

AT_ONCE = 50


def leave_all_matches(player: UUID) -> None:
    """A few in each transaction, so that play goes on, unless it is already within one."""
    match_ids = _under_way(player)
    at_once = AT_ONCE if transaction.get_autocommit() else len(match_ids) + 1
    for first in range(0, len(match_ids), at_once):
        if first:
            database.let_others_write()
        some = match_ids[first : first + at_once]
        change_matches(some, lambda change: give_up_seats(change, player))


def leave_waiting_matches(player: UUID) -> None:
    """For a ban. Matches in play are left to their clocks, as it may be lifted."""

    def leave_if_waiting(change: Change) -> None:
        if change.match.status == "waiting":
            stand_up(change, player)

    waiting = matches_of(player=player, status="waiting")
    change_matches(list(waiting.values_list("id", flat=True)), leave_if_waiting)


def _under_way(player: UUID) -> list[UUID]:
    matches = matches_of(player=player).filter(finished_at=None)
    return list(matches.values_list("id", flat=True))
