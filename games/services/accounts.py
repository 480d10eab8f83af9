"""The matches of an account that is deleted or banned."""

from functools import partial
from uuid import UUID

from core.problems import Throttled
from games.selectors.filtering import Filters
from games.selectors.matches import matches_of
from games.services.changing import change_every_match, change_matches
from games.services.resigning import give_up_seats
from games.services.seating import stand_up
from games.store.change import Change

MOST_LEFT_AT_THE_LAST = 10


def leave_most_matches(player: UUID) -> None:
    """A few in each transaction, so that play goes on."""
    for _ in range(3):
        change_matches(_under_way(player), partial(give_up_seats, player=player))


def leave_last_matches(player: UUID) -> None:
    match_ids = _under_way(player)
    if len(match_ids) > MOST_LEFT_AT_THE_LAST:
        raise Throttled(1, "Your account is still starting matches. Stop that, and ask again.")
    change_every_match(match_ids, partial(give_up_seats, player=player))


def leave_waiting_matches(player: UUID) -> None:
    """For a ban. Matches in play are left to their clocks, as it may be lifted."""

    def leave_if_waiting(change: Change) -> None:
        if change.match.status == "waiting":
            stand_up(change, player)

    waiting = matches_of(player, Filters(status=["waiting"]))
    change_every_match(list(waiting.values_list("id", flat=True)), leave_if_waiting)


def _under_way(player: UUID) -> list[UUID]:
    matches = matches_of(player).filter(finished_at=None)
    return list(matches.values_list("id", flat=True))
