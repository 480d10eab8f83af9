"""What core/database.py needs of Django that Django does not promise."""

import asyncio
from contextlib import nullcontext

import psycopg
import pytest
from django.db import InternalError, OperationalError, connection, connections, transaction

from core import database, sql
from games.live.database import DatabaseThread


@pytest.mark.parametrize(
    "name",
    [
        "close_if_unusable_or_obsolete",
        "connection",
        "ensure_connection",
        "execute_wrappers",
        "get_connection_params",
        "in_atomic_block",
        "is_usable",
        "queries_logged",
        "wrap_database_errors",
    ],
)
def test_django_still_has(name):
    assert hasattr(connection, name), f"An upgrade moved {name}: mend core/database.py."


@pytest.mark.skipif(database.IS_POSTGRESQL, reason="Only SQLite's placeholders are converted.")
def test_a_statement_is_converted_once(db):
    before = database._with_question_marks.cache_info().hits
    assert [sql.fetch("SELECT 2 * %s", [number]) for number in (1, 2)] == [[(2,)], [(4,)]]
    assert database._with_question_marks.cache_info().hits > before


def test_a_cursor_still_wraps_the_drivers(db):
    assert connection.cursor().cursor.connection is connection.connection
    assert [sql.fetch("SELECT 1 + %s", [number]) for number in (1, 2)] == [[(2,)], [(3,)]]


@pytest.mark.skipif(not database.IS_POSTGRESQL, reason="Only PostgreSQL is connected to directly.")
def test_the_driver_takes_djangos_parameters(db):
    with psycopg.connect(**database.driver_parameters()) as own:
        assert own.info.dbname == connection.settings_dict["NAME"]


@pytest.mark.skipif(not database.IS_POSTGRESQL, reason="Only its sessions have settings.")
def test_a_connection_is_never_used_without_its_settings(db, monkeypatch):
    monkeypatch.setitem(connections.settings["default"]["SESSION_SETTINGS"], "jit", "perhaps")
    fresh = connections.create_connection("default")
    for _ in range(2):
        with pytest.raises(OperationalError, match="jit"):
            fresh.cursor()


@pytest.mark.skipif(not database.IS_POSTGRESQL, reason="Only its sessions can be read-only.")
@pytest.mark.parametrize("within", [nullcontext, transaction.atomic])
def test_a_thread_does_not_keep_a_read_only_session(db, within):
    def write():
        with within():
            sql.run("DELETE FROM games_seek", [])

    def write_while_read_only():
        sql.run("SET default_transaction_read_only = on", [])
        write()

    thread = DatabaseThread("test")
    try:
        with pytest.raises(InternalError, match="read-only"):
            asyncio.run(thread.run(write_while_read_only))
        asyncio.run(thread.run(write))
    finally:
        asyncio.run(thread.run(lambda: connection.close()))
