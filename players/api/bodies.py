"""What the endpoints take and give, and examples of it."""

from typing import Annotated

from msgspec import Meta, Struct

from core.api.reading import NO_NUL, Body
from players import names
from players.models import OpenTo, Player
from players.profiles import PlayerView, profile_of

Username = Annotated[
    str,
    NO_NUL,
    Meta(
        min_length=1,
        max_length=names.MAX_LENGTH,
        description="Letters in any script, digits and @.+-_. Letter case does not matter.",
    ),
]
Password = Annotated[str, NO_NUL, Meta(max_length=256)]
# The bound is only published: Django's validators check it, with all else that makes one weak.
ChosenPassword = Annotated[Password, Meta(extra_json_schema={"minLength": 8})]
Email = Annotated[str, NO_NUL, Meta(max_length=254, description="Shown only to its owner.")]


class SignIn(Body):
    """Both fields, or else neither and a bearer token."""

    username: Username | None = None
    password: Password | None = None


class Confirmation(Body):
    """Guests have no password, and send `{}`."""

    current_password: Password | None = None


class AccountChange(Confirmation):
    """A field that is left out or null stays as it is. An empty `email` removes the address."""

    username: Username | None = None
    password: ChosenPassword | None = None
    email: Email | None = None
    open_to: OpenTo | None = None
    mutes_reactions: bool | None = None


class ResetRequest(Body):
    email: Email


class NewPassword(Body):
    code: Annotated[str, NO_NUL, Meta(max_length=200, description="The end of the emailed link.")]
    password: ChosenPassword


class GuestToken(Body):
    token: Annotated[str, NO_NUL, Meta(max_length=200, description="One of the guest's tokens.")]


class SessionView(Struct):
    player: PlayerView
    token: Annotated[str, Meta(description="Shown once. Send it as `Authorization: Bearer`.")]


def session_of(player: Player, token: str) -> SessionView:
    return SessionView(profile_of(player), token)


PLAYER = {"id": "8f0c6f0e-52a1-4f0b-9d0e-0b7c1c2f6a11", "username": "north", "is_guest": False}
CREDENTIALS = {"username": "north", "password": "higher than an ace"}
# Not the name above, which whoever tries the examples in order has just taken.
ACCOUNT_CHANGE = {"username": "south", "password": "higher than an ace"}
SESSION = {"player": PLAYER, "token": "TOKEN"}
