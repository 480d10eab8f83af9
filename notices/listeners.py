"""What this package does when it hears that something happened."""

from notices.services import preferences, subscriptions, tidying
from players import hooks as account_hooks


def connect() -> None:
    account_hooks.TOKENS_REVOKED.connect(subscriptions.end_signed_out)
    account_hooks.EMAIL_CHANGED.connect(preferences.unconfirm_email)
    account_hooks.DELETING.connect(tidying.erase_player)
