"""What core/database.py needs of Django that Django does not promise."""

import psycopg
import pytest
from django.db import connection

from core import database, sql


@pytest.mark.parametrize(
    "name",
    [
        "close_if_unusable_or_obsolete",
        "connection",
        "ensure_connection",
        "get_connection_params",
        "in_atomic_block",
        "is_usable",
        "queries_logged",
        "wrap_database_errors",
    ],
)
def test_django_still_has(name):
    assert hasattr(connection, name), f"An upgrade moved {name}: mend core/database.py."


def test_a_cursor_still_wraps_the_drivers(db):
    assert connection.cursor().cursor.connection is connection.connection
    assert [sql.fetch("SELECT 1 + %s", [number]) for number in (1, 2)] == [[(2,)], [(3,)]]


@pytest.mark.skipif(not database.IS_POSTGRESQL, reason="Only PostgreSQL is connected to directly.")
def test_the_driver_takes_djangos_parameters(db):
    with psycopg.connect(**database.driver_parameters()) as own:
        assert own.info.dbname == connection.settings_dict["NAME"]
