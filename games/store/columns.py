"""A match's columns, which are the fields of `Snapshot`, and how each goes to and from SQL."""

from collections.abc import Callable, Iterable
from datetime import datetime
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any
from uuid import UUID

from django.db import models

from core.database import IS_POSTGRESQL
from core.sql import for_sql
from games.models import Match
from games.store import codec
from games.store.snapshot import Snapshot

NAMES = tuple(name for name in Snapshot.__struct_fields__ if name not in ("seats", "rematch"))
# These three follow from the fields, and are stored only so that they can be searched.
WRITTEN = (*NAMES, "to_move", "seats_asked", "due_at")
JSON = frozenset(NAMES) & frozenset(codec.Decoders._fields)


def _of_kind(*kinds: type) -> frozenset[str]:
    return frozenset(name for name in NAMES if isinstance(Match._meta.get_field(name), kinds))


_IDS = _of_kind(models.UUIDField, models.ForeignKey)
_TIMES = _of_kind(models.DateTimeField)
_CONVERTED = _IDS | _TIMES | {"due_at"}
_COMPARED = (*NAMES, "to_move", "seats_asked")
_compared_in = attrgetter(*_COMPARED)

# Ids and times are read as text, which is quicker to parse, and alike on both databases.
_READ = {
    name: f"CAST(m.{name} AS text)" if name in _IDS | _TIMES else f"m.{name}" for name in NAMES
}
SELECTED = ", ".join(_READ.values())
# For a join to seats, which would repeat the long columns with each of them.
SELECTED_ONCE = ", ".join(
    f"CASE s.number WHEN 0 THEN {column} END" if name in JSON | _TIMES else column
    for name, column in _READ.items()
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


def changed(before: Snapshot, after: Snapshot) -> list[str]:
    names = [
        name
        for name, old, new in zip(_COMPARED, _compared_in(before), _compared_in(after), strict=True)
        if new is not old and new != old
    ]
    # A later deadline leaves `due_at` as it is, so that a move rewrites no index.
    is_put_off = before.deadline and after.deadline and after.deadline > before.deadline
    return [*names, "due_at"] if "deadline" in names and not is_put_off else names


def values_of(match: Snapshot, names: Iterable[str]) -> dict[str, Any]:
    """As SQL takes them."""
    values = {name: getattr(match, "deadline" if name == "due_at" else name) for name in names}
    for name in JSON.intersection(values):
        values[name] = codec.dump(values[name])
    for name in _CONVERTED.intersection(values):
        values[name] = for_sql(values[name])
    return values
