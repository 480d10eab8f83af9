"""The matches of an account that is deleted or banned."""

from uuid import UUID

from games.selectors.matches import matches_of
from games.services.changing import change_match
from games.services.resigning import give_up_seats
from games.services.seating import stand_up
from games.store import reading
from games.store.change import Change


def leave_all_matches(player: UUID) -> None:
    for match_id in _under_way(player):
        change_match(reading.reload(match_id), lambda change: give_up_seats(change, player))


def leave_waiting_matches(player: UUID) -> None:
    """For a ban. Matches in play are left to their clocks, as it may be lifted."""

    def leave_if_waiting(change: Change) -> None:
        if change.match.status == "waiting":
            stand_up(change, player)

    for match_id in _under_way(player):
        change_match(reading.reload(match_id), leave_if_waiting)


def _under_way(player: UUID) -> list[UUID]:
    # In order of id, so that two opponents who both go cannot deadlock.
    matches = matches_of(player=player).filter(finished_at=None)
    return list(matches.order_by("id").values_list("id", flat=True))
