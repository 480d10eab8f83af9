from players import tokens
from players.models import Player


class SignsDevicesOut:
    """Listed as a validator, because Django tells those of each new password, however it is set."""

    def validate(self, password: str, user: Player | None = None) -> None:
        pass

    def get_help_text(self) -> str:
        return "A new password signs out every app that uses this account."

    def password_changed(self, password: str, user: Player) -> None:
        others = user.tokens.exclude(digest__in=user.devices_to_spare)
        if others.exists():
            tokens.revoke(user, others)
