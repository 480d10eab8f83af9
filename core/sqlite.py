"""What keeps a confirmed change safe in an SQLite file.

Older versions have the "WAL-reset bug" (https://sqlite.org/wal.html#walresetbug): a change can be
lost if it is committed while another connection starts a checkpoint. SQLite's own checkpoints run
just after a commit has let go of the write lock, which is when the next writer comes in. So on
those versions they are off, and a writer runs the checkpoint while it holds that lock.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from time import monotonic
from typing import Any

# Where SQLite would run a checkpoint itself. Every move waits for ours, so it must be short.
MOST_WAL_BYTES = 4 * 1024 * 1024
LOOK_EVERY_SECONDS = 0.05

_WRITES = ("BEGIN", "INSERT", "UPDATE", "DELETE")
_next_look = 0.0


def has_wal_reset_bug() -> bool:
    version = sqlite3.sqlite_version_info
    backports = {(3, 44): (3, 44, 6), (3, 50): (3, 50, 7)}
    return version < backports.get(version[:2], (3, 51, 3))


def pragmas() -> str:
    """For every connection. Even one that only reads runs a checkpoint if it closes last."""
    # On macOS, a plain fsync leaves the data in the drive's cache. Elsewhere fullfsync is ignored.
    durable = "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON"
    if not has_wal_reset_bug():
        return durable
    # The limit cuts the file back each time it starts again, so its size shows when it has filled.
    return f"{durable}; PRAGMA wal_autocheckpoint=0; PRAGMA journal_size_limit={MOST_WAL_BYTES}"


def connect(path: Path, *, timeout: float = 5) -> sqlite3.Connection:
    """For a connection without Django."""
    database = sqlite3.connect(path, timeout=timeout)
    try:
        database.executescript(pragmas())
    except sqlite3.Error:
        database.close()
        raise
    return database


def checkpoint_first(
    execute: Callable[..., Any], sql: str, values: Any, many: bool, context: dict[str, Any]
) -> Any:
    """Wraps Django's statements. One that is about to take the write lock may checkpoint first."""
    global _next_look
    # With `many`, `execute` could not run our BEGIN.
    if not many and monotonic() > _next_look and sql.lstrip().startswith(_WRITES):
        path, driver = context["connection"].settings_dict["NAME"], context["connection"].connection
        if not driver.in_transaction:
            _next_look = monotonic() + LOOK_EVERY_SECONDS
            if _wal_is_full(path):
                execute("BEGIN IMMEDIATE", None, False, context)
                try:
                    _checkpoint(path)
                finally:
                    # Only a transaction that begins after the checkpoint can start the WAL again.
                    execute("COMMIT", None, False, context)
    return execute(sql, values, many, context)


def _wal_is_full(path: Path) -> bool:
    try:
        return Path(f"{path}-wal").stat().st_size > MOST_WAL_BYTES
    except FileNotFoundError:
        return False


def _checkpoint(path: Path) -> None:
    """On another connection, as the one with the lock cannot.

    A FULL checkpoint takes the lock itself, but goes on without it if it waits too long.
    One that fails, as on a full disk, loses nothing and is tried again.
    """
    with suppress(sqlite3.OperationalError), closing(connect(path)) as database:
        database.execute("PRAGMA wal_checkpoint(PASSIVE)")
