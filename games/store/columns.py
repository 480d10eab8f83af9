"""A match's columns, which are the fields of `Snapshot`, and how each goes to and from SQL."""

from collections.abc import Callable
from datetime import datetime
from functools import cache, lru_cache
from typing import Any
from uuid import UUID

from django.db import models

from core.database import IS_POSTGRESQL
from games.models import Match
from games.store import codec
from games.store.snapshot import Snapshot

NAMES = tuple(name for name in Snapshot.__struct_fields__ if name != "seats")
JSON = frozenset(NAMES) & frozenset(codec.Decoders._fields)


def _of_kind(*kinds: type) -> frozenset[str]:
    return frozenset(name for name in NAMES if isinstance(Match._meta.get_field(name), kinds))


_IDS = _of_kind(models.UUIDField, models.ForeignKey)
_TIMES = _of_kind(models.DateTimeField)

# Ids and times are read as text, which is quicker to parse, and alike on both databases.
SELECTED = ", ".join(
    f"CAST(m.{name} AS text)" if name in _IDS | _TIMES else f"m.{name}" for name in NAMES
)

# The same few ids come up move after move, and UUID() is slow.
read_id = lru_cache(maxsize=4096)(UUID)


def read_time(text: str) -> datetime:
    """SQLite gives times without their zone."""
    return datetime.fromisoformat(text if IS_POSTGRESQL else f"{text}Z")


def read_row(row: tuple[Any, ...]) -> dict[str, Any]:
    """The fields of a snapshot, from a row that starts with `SELECTED`."""
    fields = dict(zip(NAMES, row, strict=False))
    for name, read in _readers(fields["ruleset"]):
        if fields[name] is not None:
            fields[name] = read(fields[name])
    return fields


@cache
def _readers(ruleset: str) -> list[tuple[str, Callable[[str], Any]]]:
    decoders = codec.decoders_of(ruleset)
    return [
        *((name, read_id) for name in _IDS),
        *((name, read_time) for name in _TIMES),
        *((name, getattr(decoders, name).decode) for name in JSON),
    ]


def changed(before: Snapshot, after: Snapshot) -> dict[str, Any]:
    """The columns that differ, those derived from the fields included, as SQL takes them."""
    values = {
        name: codec.dump(new) if name in JSON else for_sql(new)
        for name in (*NAMES, "to_move")
        if (new := getattr(after, name)) is not (old := getattr(before, name)) and new != old
    }
    # A later deadline leaves `due_at` as it is, so that a move rewrites no index.
    is_put_off = before.deadline and after.deadline and after.deadline > before.deadline
    if "deadline" in values and not is_put_off:
        values["due_at"] = values["deadline"]
    return values


def for_sql(value: Any) -> Any:
    """As Django stores it."""
    if isinstance(value, UUID):
        return value.hex
    if isinstance(value, datetime) and not IS_POSTGRESQL:
        return str(value.replace(tzinfo=None))
    return value
