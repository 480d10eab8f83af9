"""Deleting or banning an account that may have matches under way."""

from uuid import UUID

from django.db import transaction

from games.selectors.matches import matches_of
from games.services.changing import change_match
from games.services.resigning import give_up_seats
from games.services.seating import stand_up
from games.store import reading
from games.store.change import Change
from players import services as accounts
from players.models import Player


def delete_account(*, player: Player, password: str | None) -> None:
    accounts.confirm_identity(player=player, password=password)
    with accounts.holding_account(player.id):
        for match_id in _under_way(player):
            change_match(reading.reload(match_id), lambda change: give_up_seats(change, player.id))
        accounts.erase(player=player)


@transaction.atomic
def ban_account(*, player: Player) -> None:
    """Matches in play are left to their clocks, as the ban may be lifted."""

    def leave_if_waiting(change: Change) -> None:
        if change.match.status == "waiting":
            stand_up(change, player.id)

    accounts.set_banned(player=player, banned=True)
    for match_id in _under_way(player):
        change_match(reading.reload(match_id), leave_if_waiting)


def _under_way(player: Player) -> list[UUID]:
    # In order of id, so that two opponents who both go cannot deadlock.
    matches = matches_of(player=player.id).filter(finished_at=None)
    return list(matches.order_by("id").values_list("id", flat=True))
