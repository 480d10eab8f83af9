"""Noticing other processes' changes to a SQLite database.

SQLite has one writer at a time, so rowids are committed in order, and polling them misses none.
But once a prune has deleted a table's last rows, their rowids are given out again.
"""

import asyncio
import sqlite3
from contextlib import closing
from typing import Any
from uuid import UUID

from django.conf import settings

from core.sqlite import connect
from games.live.hub import hub
from games.store.columns import read_id
from games.store.snapshot import Revision

_PLAYERS = "(SELECT group_concat(player_id) FROM games_seat s WHERE s.match_id = {})"
_ASIDE = 'games_aside."match"'
_REVISION = ", ".join(
    f"coalesce((SELECT {each} FROM games_match m WHERE m.id = {_ASIDE}), 0)"
    for each in Revision._fields
)
_START = (0, "")  # A place in a table is a rowid, and the id that its row starts with.


async def poll() -> None:
    # A lone worker hears of its own changes directly, and others are rare.
    pause = 0.02 if settings.WORKERS > 1 else 0.25
    # A reader of a WAL database does not wait for writers, so this can run on the event loop.
    with closing(connect(settings.DATABASES["default"]["NAME"], timeout=0.02)) as database:
        sign_outs = _Tail(database, "games_signout", "player_id")
        of_entry, of_match, of_aside = (
            _PLAYERS.format(each) for each in ("games_move.match_id", "games_match.id", _ASIDE)
        )
        changes = [
            _Tail(database, "games_move", f"match_id, version, 0, {of_entry}, player_id"),
            _Tail(database, "games_match", f"id, version, 0, {of_match}, NULL"),
            _Tail(database, "games_aside", f"{_ASIDE}, {_REVISION}, {of_aside}, NULL"),
        ]
        hub.check_soon(hub.watches())
        while True:
            await asyncio.sleep(pause)
            for (player_id,) in sign_outs.new_rows():
                hub.signed_out(UUID(player_id))
            for tail in changes:
                if (rows := tail.new_rows_unless_cut()) is None:
                    hub.check_soon(hub.watches())
                for match_id, version, asides, players, actor in rows or ():
                    topics = filter(None, {match_id, actor, *(players or "").split(",")})
                    hub.moved_on(map(read_id, topics), read_id(match_id), Revision(version, asides))


class _Tail:
    def __init__(self, database: sqlite3.Connection, table: str, columns: str) -> None:
        self._database = database
        self._select = f"SELECT rowid, {columns} FROM {table}"
        self._last = _START
        self._go_to_end()

    def new_rows(self) -> list[Any]:
        return self._take(self._read(">"))

    def new_rows_unless_cut(self) -> list[Any] | None:
        """None if the row that was read last has gone, so that some may have been missed."""
        rows = self._read(">=")
        if self._last == _START or (rows and rows.pop(0)[:2] == self._last):
            return self._take(rows)
        self._go_to_end()
        return None

    def _read(self, comparison: str) -> list[Any]:
        query = f"{self._select} WHERE rowid {comparison} ? ORDER BY rowid"
        return self._database.execute(query, [self._last[0]]).fetchall()

    def _take(self, rows: list[Any]) -> list[Any]:
        self._last = rows[-1][:2] if rows else self._last
        return [row[1:] for row in rows]

    def _go_to_end(self) -> None:
        rows = self._database.execute(f"{self._select} ORDER BY rowid DESC LIMIT 1").fetchall()
        self._last = rows[0][:2] if rows else _START
