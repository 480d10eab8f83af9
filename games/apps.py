from typing import Any
from uuid import UUID

from django.apps import AppConfig
from django.db import connection


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games.live import sqlite
        from games.live.hub import hub
        from players.tokens import revoked

        def end_streams(player_id: UUID, **_: Any) -> None:
            hub.announce_sign_out(player_id)
            if connection.vendor == "sqlite":
                sqlite.note_sign_out(player_id)

        revoked.connect(end_streams, weak=False)
