"""Ending the streams of a token that has stopped working."""

from functools import partial
from uuid import UUID

from django.db import transaction

from core.database import IS_POSTGRESQL
from games.live.hub import hub
from games.models import SignOut


def announce(player_id: UUID) -> None:
    transaction.on_commit(partial(hub.announce_sign_out, player_id))
    if not IS_POSTGRESQL:
        # Other workers poll for new rows, so this one is replaced and not updated.
        with transaction.atomic():
            SignOut.objects.filter(player=player_id).delete()
            SignOut.objects.create(player_id=player_id)
