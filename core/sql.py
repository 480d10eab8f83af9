"""Plain SQL for the path of every move, where building an ORM query costs more than running it."""

from collections.abc import Sequence
from typing import Any

from core.database import execute


def run(sql: str, values: Sequence[Any]) -> None:
    execute(sql, values, fetch=False)


def fetch(sql: str, values: Sequence[Any]) -> list[Any]:
    return execute(sql, values, fetch=True)


def fetch_for_each(sql: str, keys: Sequence[Any]) -> list[Any]:
    """Run a query that has `IN ({})`."""
    return fetch(sql.format(", ".join(["%s"] * len(keys))), keys) if keys else []
