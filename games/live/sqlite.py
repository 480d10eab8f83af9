"""Noticing other processes' changes to a SQLite database."""

import asyncio
import sqlite3
from contextlib import closing
from uuid import UUID

from django.conf import settings

from games.live.hub import hub

# SQLite has one writer at a time, so rowids are committed in order and none can be missed.
_SINCE = "SELECT rowid, match_id, version FROM games_move WHERE rowid > ? ORDER BY rowid"


async def poll() -> None:
    # A lone worker hears of its own changes directly, and others are rare.
    pause = 0.02 if settings.WORKERS > 1 else 0.25
    # A reader of a WAL database does not wait for writers, so this can run on the event loop.
    with closing(sqlite3.connect(settings.DATABASES["default"]["NAME"], timeout=0.1)) as database:
        ((last,),) = database.execute("SELECT coalesce(max(rowid), 0) FROM games_move")
        hub.doubt(hub.watches())
        while True:
            await asyncio.sleep(pause)
            rows = database.execute(_SINCE, [last]).fetchall()
            for match_id, version in {row[1]: row[2] for row in rows}.items():
                hub.moved_on(UUID(match_id), version)
            last = rows[-1][0] if rows else last
