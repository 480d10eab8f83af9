"""Resetting a forgotten password by email."""

import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from uuid import UUID

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.core.mail import send_mail

from core.problems import Fault, Forbidden, Invalid, Throttled
from players import limits, services, tokens
from players.models import Player

logger = logging.getLogger(__name__)

MOST_ACCOUNTS_PER_EMAIL = 5
# Sent apart from the request, whose duration would otherwise tell whether the address is known.
_post_office = ThreadPoolExecutor(1, "mail")

_LETTER = """\
Someone asked to reset the password of {username} at Card Club.

To choose a new one, open this within an hour:

{url}/#/reset/{code}

If it was not you, ignore this message. Your password has not changed.
"""


def request_reset(*, email: str) -> None:
    if not settings.SENDS_EMAIL:
        raise Forbidden("This server sends no email. Ask one of its admins to set a new password.")
    owners = Player.objects.filter(email__iexact=email.strip(), is_active=True, is_guest=False)
    for player in owners.exclude(email="").order_by("joined_at")[:MOST_ACCOUNTS_PER_EMAIL]:
        with suppress(Throttled):  # A refusal would show that the account exists.
            limits.RESET_EMAILS.spend(player.pk)
            code = f"{player.pk.hex}.{default_token_generator.make_token(player)}"
            letter = _LETTER.format(username=player.username, url=settings.PUBLIC_URL, code=code)
            _post_office.submit(_send, letter, player.email)


def reset_password(*, code: str, password: str) -> tuple[Player, str]:
    """The code works once, as it depends on the password that it replaces."""
    player_id, _, proof = code.strip().partition(".")
    player = None
    with suppress(ValueError):
        player = Player.objects.filter(pk=UUID(player_id), is_active=True).first()
    if player is None or not default_token_generator.check_token(player, proof):
        raise Invalid(
            Fault(
                "code",
                "not_found",
                "This code is wrong, used or over an hour old. Ask for another.",
            )
        )
    old_hash = player.password
    services.validate(player, password, is_name_new=False)
    player.set_password(password)
    with services.holding_account(player.pk, password=old_hash):
        player.save(update_fields=["password"])
        services.sign_out_everywhere(player=player)
        return player, tokens.issue(player)


def _send(letter: str, address: str) -> None:
    try:
        send_mail("Reset your Card Club password", letter, None, [address])
    except (OSError, ValueError) as error:
        logger.error("Could not send a password reset: %s", type(error).__name__)
