"""A player, as others and as they themselves see them."""

from typing import Annotated
from uuid import UUID

from msgspec import Meta, Struct

from players.lookalikes import is_stand_in
from players.models import Player


class PlayerView(Struct, frozen=True):
    id: UUID
    username: str
    is_guest: bool


class AccountView(PlayerView, frozen=True):
    """A player, as only they see themselves."""

    email: Annotated[str, Meta(description="Empty if none was given.")]
    must_rename: Annotated[bool, Meta(description="A moderator took your name. Choose another.")]


def profile_of(player: Player) -> PlayerView:
    return PlayerView(player.id, player.username, player.is_guest)


def account_of(player: Player) -> AccountView:
    must_rename = is_stand_in(player.username)
    return AccountView(player.id, player.username, player.is_guest, player.email, must_rename)
