"""Each thread's connection. Every use of what Django's database layer does not document is here.

tests/core/test_database.py fails, by name, when an upgrade moves one of them.
"""

import select
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import lru_cache, partial
from threading import local
from time import monotonic, sleep
from typing import Any, cast

from django.db import DEFAULT_DB_ALIAS, InterfaceError, OperationalError, connections, transaction
from django.db.backends.sqlite3.base import SQLiteCursorWrapper
from psycopg import errors

from core import sqlite
from core.postgresql import base
from core.postgresql.base import DatabaseWrapper, hosts
from core.postgresql.sessions import lookout

IS_POSTGRESQL = connections[DEFAULT_DB_ALIAS].vendor == "postgresql"
IDLE_SECONDS = 1
LOCK_SECONDS = 3
# For a statement that finds rows by their keys, and for the pauses within a transaction.
QUICK_SECONDS, PAUSE_SECONDS = 8, 10
MOST_CURSORS = 32
MOST_ROWS_KEPT = 8

_PLAN_FOR_KEYS = """
    SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off;
    SET enable_bitmapscan = off; SET jit = off;
    SET plan_cache_mode = force_generic_plan
"""


class _Kept(local):
    """A cursor that is kept for one statement works out how to convert its values only once."""

    driver: object = None
    cursors: dict[str, Any]
    era: object = None
    used_at = 0.0
    planning_for_keys: object = None


_kept = _Kept()
_outages = 0
# Django would search a batch's long statement for its placeholders each time.
_with_question_marks = lru_cache(maxsize=512)(
    partial(SQLiteCursorWrapper.convert_query, cast(Any, None))
)


def set_up(connection: Any, **_: Any) -> None:
    """For each connection that Django opens."""
    if IS_POSTGRESQL or not sqlite.has_wal_reset_bug():
        return
    if sqlite.checkpoint_first not in connection.execute_wrappers:
        # First, as `execute_wrapper` takes its own off the end.
        connection.execute_wrappers.insert(0, sqlite.checkpoint_first)


def _postgresql() -> DatabaseWrapper:
    return cast(DatabaseWrapper, connections[DEFAULT_DB_ALIAS])


def session_settings(**more: str) -> tuple[str, list[str]]:
    """The statement and values that every connection to PostgreSQL begins with."""
    return _postgresql().session_statement(**more)


def name_a_session() -> str:
    return _postgresql().name_a_session()


def note_outage() -> None:
    """Each thread will connect afresh before its next piece of work."""
    global _outages
    _outages += 1


def make_ready() -> None:
    """Before a piece of work, drop this thread's connection if it has died while idle."""
    if not IS_POSTGRESQL:
        return
    database, moment = connections[DEFAULT_DB_ALIAS], monotonic()
    was_idle, _kept.used_at = moment - _kept.used_at > IDLE_SECONDS, moment
    # After a failover, a session that still answers may be a read-only one.
    era = _outages, hosts.latest
    predates_outage, _kept.era = _kept.era != era, era
    if database.connection is None or database.in_atomic_block:
        return
    if (
        predates_outage
        or _was_hung_up_on(database.connection)
        or (was_idle and not database.is_usable())
    ):
        database.close()


def _was_hung_up_on(driver: Any) -> bool:
    """PostgreSQL says nothing on an idle connection but goodbye."""
    if driver.closed:
        return True
    listening = select.poll()
    listening.register(driver.fileno(), select.POLLIN)
    return bool(listening.poll(0))


def wait_briefly_for_locks() -> None:
    """For a server, whose threads must come back and say 503. Commands wait as long as it takes."""
    settings = connections.settings[DEFAULT_DB_ALIAS]
    if IS_POSTGRESQL:
        session = settings["SESSION_SETTINGS"]
        # A warning is the only sign that a commit has not reached the standby.
        session |= {"lock_timeout": f"{LOCK_SECONDS}s", "client_min_messages": "warning"}
        # A server that is cut off altogether must not keep its locks from the others.
        session.setdefault("idle_in_transaction_session_timeout", f"{PAUSE_SECONDS}s")
    else:
        settings["OPTIONS"]["timeout"] = LOCK_SECONDS


def look_out_for_silence(on_loss: Callable[[], None]) -> None:
    """For a server. From now on, no new connection to PostgreSQL waits without a deadline."""
    if IS_POSTGRESQL:
        lookout.start(lambda others_first: _postgresql().connect_to_ask(others_first), on_loss)


def expect_quick_answers() -> None:
    """For a thread that play depends on: it gives up even on a session that is at work."""
    database = connections[DEFAULT_DB_ALIAS]
    if lookout.is_on:
        database.ensure_connection()
        database.connection.patience = QUICK_SECONDS


def wait_for_standby() -> None:
    """Before confirming a commit that was only read. Its own wait may have been cut short."""
    database = connections[DEFAULT_DB_ALIAS]
    if lookout.is_on:
        database.ensure_connection()
        with database.wrap_database_errors:
            base.wait_for_standby(database.connection)


def plan_for_keys() -> None:
    """For a thread that only finds rows by their keys.

    A prepared statement keeps its plan, and one made while a table was small would scan it whole.
    """
    database = connections[DEFAULT_DB_ALIAS]
    if not IS_POSTGRESQL or database.in_atomic_block:
        return
    if database.connection is None or database.connection is not _kept.planning_for_keys:
        expect_quick_answers()
        with database.cursor() as cursor:
            cursor.execute(_PLAN_FOR_KEYS)
        _kept.planning_for_keys = database.connection


def is_unavailable(error: BaseException | None) -> bool:
    """Whether it is the database's trouble, and not a bug of ours."""
    called_internal = errors.ReadOnlySqlTransaction, errors.IdleInTransactionSessionTimeout
    if isinstance(error and error.__cause__, called_internal):
        return True
    return isinstance(error, OperationalError | InterfaceError)


def now() -> datetime:
    """By the one clock that every server shares."""
    if not IS_POSTGRESQL:
        return datetime.now(UTC)
    moment: datetime = execute("SELECT clock_timestamp()", [], fetch=True)[0][0]
    return moment


def lock(name: str) -> None:
    """Until the transaction ends. On SQLite, writers take turns anyway."""
    if IS_POSTGRESQL:
        execute("SELECT pg_advisory_xact_lock(hashtext(%s))", [name], fetch=False)


def lock_table(table: str) -> None:
    """Until the transaction ends, others can only read it, as on SQLite they can any table."""
    if IS_POSTGRESQL:
        execute(f"LOCK TABLE {table} IN EXCLUSIVE MODE", [], fetch=False)


def fetch_as_a_writer(query: str, *, writes: Sequence[str], refers_to: Sequence[str]) -> list[Any]:
    """It writes nothing, but waits and fails as a write to those tables would."""
    if not IS_POSTGRESQL:
        with transaction.atomic():
            return execute(query, [], fetch=True)
    parts = [f"_{each} AS (INSERT INTO {each} SELECT * FROM {each} WHERE false)" for each in writes]
    parts.append(f"_keys AS (SELECT FROM {', '.join(refers_to)} WHERE false FOR KEY SHARE)")
    return execute(f"WITH {', '.join(parts)} {query}", [], fetch=True)


def let_others_write() -> None:
    """Between transactions of a long job. SQLite has no queue: its writers try now and then."""
    if not IS_POSTGRESQL:
        sleep(0.03)


def drop_connection_if_broken() -> None:
    """What Django does after each request, through signals that this server does not send.

    A read-only session counts as broken: it may stay so after the database takes writes again.
    """
    database = connections[DEFAULT_DB_ALIAS]
    if database.connection is None or database.in_atomic_block:
        return
    if IS_POSTGRESQL and _is_read_only(database.connection):
        database.close()
    else:
        database.close_if_unusable_or_obsolete()


def _is_read_only(driver: Any) -> bool:
    """PostgreSQL reports these unasked, so this costs no round trip."""
    settings = ("default_transaction_read_only", "in_hot_standby")
    return not driver.closed and "on" in map(driver.info.parameter_status, settings)


def driver_parameters() -> dict[str, Any]:
    """For a connection that psycopg makes without Django. It must then run `session_settings`."""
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
        cursor.cursor.convert_query = _with_question_marks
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
