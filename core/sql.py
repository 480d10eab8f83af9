"""Plain SQL for the path of every move, where building an ORM query costs more than running it."""

from collections.abc import Sequence
from typing import Any

from core.database import execute

MOST_KEYS = 5000


def run(sql: str, values: Sequence[Any]) -> None:
    execute(sql, values, fetch=False)


def fetch(sql: str, values: Sequence[Any]) -> list[Any]:
    return execute(sql, values, fetch=True)


def fetch_for_each(sql: str, keys: Sequence[Any]) -> list[Any]:
    """Run a query that has `IN ({})`. Rows are in its order only among those of one key."""
    rows = []
    for first in range(0, len(keys), MOST_KEYS):
        some = keys[first : first + MOST_KEYS]
        rows += fetch(sql.format(", ".join(["%s"] * len(some))), some)
    return rows
