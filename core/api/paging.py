"""Lists, a page at a time. A cursor holds a row's whole sort key, so ties cannot confuse it."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from typing import Annotated, Any, Generic, Protocol, TypeVar

import msgspec
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from msgspec import Meta, Struct
from rest_framework.utils.urls import replace_query_param

from core.api.reading import NO_NUL
from core.problems import Fault, Invalid

T = TypeVar("T")
Row = dict[str, Any]
# The fields to sort by, as for `order_by`, with their types. Together they must be unique.
Order = Mapping[str, Any]

PAGE_SIZE = 100
PageSize = Annotated[int, Meta(ge=1, le=500)]
Cursor = Annotated[
    Annotated[str, NO_NUL, Meta(max_length=2000)] | None,
    Meta(description="As found in `next` or `previous`."),
]
# Types for an `Order`, which keep a forged cursor within what a database can compare.
Counter = Annotated[int, Meta(ge=0, le=2**31 - 1)]
Moment = Annotated[datetime, Meta(tz=True)]


class PageQuery(Struct):
    limit: PageSize = PAGE_SIZE
    cursor: Cursor = None


class AsksForPage(Protocol):
    limit: int
    cursor: str | None


class Page(Struct, Generic[T]):
    results: list[T]
    next: Annotated[str | None, Meta(description="The URL of the next page.")]
    previous: Annotated[str | None, Meta(description="The URL of the page before.")]


class _Place(Struct, array_like=True, forbid_unknown_fields=True):
    """The gap just before or just after a row, and the way to read from there."""

    key: Any
    after_key: bool
    forwards: bool


def page_of(
    request: HttpRequest,
    query: AsksForPage,
    rows: QuerySet[Any, Row],
    order: Order,
    show: Callable[[list[Row]], list[T]],
    first: Row | None = None,
) -> Page[T]:
    """Without a cursor, it starts at the row `first`, or else at the top."""

    def key_of(row: Row) -> list[Any]:
        return [row[name.removeprefix("-")] for name in order]

    start = _Place(key_of(first), after_key=False, forwards=True) if first else None
    if query.cursor:
        start = _read(query.cursor, order)
    forwards = start.forwards if start else True
    fields = [name if forwards else _reversed(name) for name in order]
    if start:
        rows = rows.filter(_beyond(fields, start.key, inclusive=start.after_key != forwards))
    found = list(rows.order_by(*fields)[: query.limit + 1])
    page = found[: query.limit]
    onwards = back = None
    if len(found) > len(page):
        onwards = _link(request, _Place(key_of(page[-1]), forwards, forwards))
    if start:
        back = _link(request, _Place(start.key, start.after_key, not forwards))
    if forwards:
        return Page(show(page), next=onwards, previous=back)
    return Page(show(page[::-1]), next=back, previous=onwards)


def page_of_list(request: HttpRequest, query: AsksForPage, items: Sequence[T]) -> Page[T]:
    """For a few things that are not in the database, and never change places."""
    first = _read(query.cursor, {"index": Counter}).key[0] if query.cursor else 0

    def link(index: int) -> str:
        return _link(request, _Place([max(index, 0)], after_key=False, forwards=True))

    end = first + query.limit
    return Page(
        list(items[first:end]),
        next=link(end) if end < len(items) else None,
        previous=link(first - query.limit) if first else None,
    )


def _reversed(name: str) -> str:
    return name.removeprefix("-") if name.startswith("-") else f"-{name}"


def _beyond(fields: Sequence[str], key: Sequence[Any], *, inclusive: bool) -> Q:
    name, way = fields[0].removeprefix("-"), "lt" if fields[0].startswith("-") else "gt"
    past, level_or_past = Q(**{f"{name}__{way}": key[0]}), Q(**{f"{name}__{way}e": key[0]})
    if len(fields) == 1:
        return level_or_past if inclusive else past
    # The first condition stands alone so that an index can serve it.
    return level_or_past & (past | _beyond(fields[1:], key[1:], inclusive=inclusive))


def _link(request: HttpRequest, place: _Place) -> str:
    cursor = urlsafe_b64encode(msgspec.json.encode(place)).decode()
    return replace_query_param(request.build_absolute_uri(), "cursor", cursor)


def _read(cursor: str, order: Order) -> _Place:
    try:
        place = msgspec.json.decode(urlsafe_b64decode(cursor), type=_Place)
        key = msgspec.convert(place.key, tuple[*order.values()])  # type: ignore[misc]
        place.key = [each.astimezone(UTC) if isinstance(each, datetime) else each for each in key]
    except (ValueError, OverflowError):
        reason = "This cursor is not from this list. Follow `next` or `previous` as they are."
        raise Invalid(Fault("cursor", "malformed", reason)) from None
    return place
