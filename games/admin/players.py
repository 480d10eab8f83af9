from django.contrib import admin

from games.services.accounts import ban_account
from players import admin as accounts
from players.models import Player


@admin.register(Player)
class PlayerAdmin(accounts.PlayerAdmin):
    """Registered here, since a ban touches the player's matches."""

    def ban_one(self, player: Player) -> None:
        ban_account(player=player)
