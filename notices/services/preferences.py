"""A player's choice of channels, and confirming their email address."""

import logging
from concurrent.futures import ThreadPoolExecutor
from uuid import UUID

from django.conf import settings
from django.core.mail import send_mail

from core.problems import Fault, Forbidden, Invalid
from notices import codes, limits
from notices.models import Preference
from players.models import Player
from players.services import holding_account

logger = logging.getLogger(__name__)

# A slow mail server must not hold a lane's thread.
_post_office = ThreadPoolExecutor(1, "confirmations")

_LETTER = """\
Someone asked Card Club to write to this address when {username} is needed in a match.

To agree, open this within a day:

{url}/#/confirm/{code}

If it was not you, ignore this message. You will get no notices.
"""


def choose_channels(*, player: Player, switches: dict[str, bool]) -> None:
    with holding_account(player.pk):
        Preference.objects.update_or_create(player=player, defaults=switches)


def request_confirmation(*, player: Player, from_address: str) -> None:
    if not settings.SENDS_EMAIL:
        raise Forbidden("This server sends no email.")
    if not player.email:
        reason = "Your account has no email address. Set one at players/me/."
        raise Invalid(Fault("", "required", reason))
    limits.CONFIRMATIONS.spend(player.pk)
    limits.CONFIRMATIONS_BY_ADDRESS.spend(from_address)
    limits.CONFIRMATIONS_TO_ONE.spend(player.email.lower())
    code = codes.make("confirm", player)
    letter = _LETTER.format(username=player.username, url=settings.PUBLIC_URL, code=code)
    _post_office.submit(_send, letter, player.email)


def confirm_email(*, code: str) -> None:
    player = codes.holder_of("confirm", code)
    if player is None or not player.is_active:
        reason = "This code is wrong, over a day old, or for an earlier address. Ask for another."
        raise Invalid(Fault("code", "not_found", reason))
    with holding_account(player.pk, email=player.email):
        Preference.objects.update_or_create(
            player=player, defaults={"confirmed_email": player.email}
        )


def unconfirm_email(player_id: UUID) -> None:
    Preference.objects.filter(player=player_id).update(confirmed_email="")


def stop_emails(*, player: Player) -> None:
    """Whoever was sent a letter has confirmed an address, and so has a row."""
    Preference.objects.filter(player=player).update(email=False)


def _send(letter: str, address: str) -> None:
    try:
        send_mail("Confirm your address for Card Club", letter, None, [address])
    except (OSError, ValueError) as error:
        logger.error("Could not send a confirmation: %s", type(error).__name__)
