"""The matches of an account that is deleted or banned."""

from functools import partial
from uuid import UUID

from django.db import transaction

from core import database
from core.problems import Throttled
from games.models import Seat
from games.selectors.filtering import Filters
from games.selectors.matches import matches_of
from games.services.changing import change_every_match, change_matches
from games.services.resigning import give_up_seats
from games.store import writing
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


def take_out_banned(player: UUID) -> list[UUID]:
    """Resign or leave all their matches, a few in each transaction, and say which they were."""

    def take_out(change: Change) -> None:
        match = change.match
        if match.status == "active" and len(match.seats) > 2 and match.held_by(player):
            # A partner, or one who left earlier, would lose rating by it.
            match.rated, match.rating_bar = False, None
        give_up_seats(change, player)

    match_ids = _under_way(player)
    for first in range(0, len(match_ids), MOST_LEFT_AT_THE_LAST):
        with transaction.atomic():
            change_every_match(match_ids[first : first + MOST_LEFT_AT_THE_LAST], take_out)
        database.let_others_write()
    # Others play on in some that they had already left, and may yet be placed below them.
    left = matches_of(player, Filters(status=["active"], rated=True)).values("id")
    writing.save_counting([row | {"rated": False} for row in left])
    return match_ids


def take_out_all_banned() -> None:
    """For a ban that was cut short by a restart, or that left its player seated."""
    held = Seat.objects.filter(is_over=False, departure=None, player__is_active=False)
    for player in set(held.values_list("player", flat=True)):
        take_out_banned(player)


def _under_way(player: UUID) -> list[UUID]:
    matches = matches_of(player, Filters(playing=True))
    return list(matches.values_list("id", flat=True))
