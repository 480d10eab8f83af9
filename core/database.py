"""Every use of what Django's database layer does not document.

tests/core/test_database.py fails, by name, when an upgrade moves one of them.
"""

from collections.abc import Sequence
from threading import local
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections

IS_POSTGRESQL = connections[DEFAULT_DB_ALIAS].vendor == "postgresql"
MOST_CURSORS = 32
MOST_ROWS_KEPT = 8


class _Kept(local):
    """A cursor that is kept for one statement works out how to convert its values only once."""

    driver: object = None
    cursors: dict[str, Any]
    outages = 0


_kept = _Kept()
_outages = 0


def note_outage() -> None:
    global _outages
    _outages += 1


def drop_connection_from_before_outage() -> None:
    """An idle thread would otherwise learn that its connection is dead by failing a request."""
    if _kept.outages != _outages:
        _kept.outages = _outages
        connections[DEFAULT_DB_ALIAS].close()


def drop_connection_if_broken() -> None:
    """What Django does after each request, through signals that this server does not send."""
    database = connections[DEFAULT_DB_ALIAS]
    if not database.in_atomic_block:
        database.close_if_unusable_or_obsolete()


def driver_parameters() -> dict[str, Any]:
    """For a connection that psycopg makes without Django."""
    parameters = connections[DEFAULT_DB_ALIAS].get_connection_params()
    del parameters["cursor_factory"], parameters["context"]
    return parameters


def execute(sql: str, values: Sequence[Any], *, fetch: bool) -> list[Any]:
    database = connections[DEFAULT_DB_ALIAS]
    if database.connection is None or database.connection is not _kept.driver:
        database.ensure_connection()
        _kept.driver, _kept.cursors = database.connection, {}
    logged = database.queries_logged
    cursor = (None if logged else _kept.cursors.pop(sql, None)) or database.cursor()
    if IS_POSTGRESQL:
        _execute_prepared(database.connection, cursor, sql, values)
    else:
        cursor.execute(sql, values)
    with database.wrap_database_errors:
        rows: list[Any] = cursor.cursor.fetchall() if fetch else []
    if not logged and len(rows) <= MOST_ROWS_KEPT:
        if len(_kept.cursors) == MOST_CURSORS:
            del _kept.cursors[next(iter(_kept.cursors))]  # The least recently used.
        _kept.cursors[sql] = cursor
    return rows


def _execute_prepared(driver: Any, cursor: Any, sql: str, values: Sequence[Any]) -> None:
    """Only these statements are prepared. A list's one plan would not suit every player."""
    driver.prepare_threshold = 2
    try:
        cursor.execute(sql, values)
    finally:
        driver.prepare_threshold = None
