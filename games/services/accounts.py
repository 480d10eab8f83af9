"""Deleting an account that may have matches under way."""

from games.models.match import OVER
from games.selectors.matches import matches_of
from games.services.changing import change_match
from games.services.resigning import give_up_seats
from games.store import reading
from players import services as accounts
from players.models import Player


def delete_account(*, player: Player, password: str | None) -> None:
    accounts.confirm_identity(player=player, password=password)
    under_way = matches_of(player=player.id).exclude(status__in=OVER)
    # In order of id, so that two opponents who both delete cannot deadlock.
    match_ids = under_way.order_by("id").values_list("id", flat=True)
    with accounts.holding_account(player.id):
        for match_id in match_ids:
            match = reading.reload(match_id)
            change_match(match, lambda change: give_up_seats(change, player.id))
        accounts.erase(player=player)
