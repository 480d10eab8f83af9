"""Lists, a page at a time."""

from collections.abc import Callable
from typing import Annotated, Any, Generic, TypeVar

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from msgspec import Meta, Struct
from rest_framework.exceptions import NotFound
from rest_framework.pagination import CursorPagination
from rest_framework.request import Request

from core.problems import Fault, Invalid
from games.api.queries import MatchQuery, PageQuery

T = TypeVar("T")


class Page(Struct, Generic[T]):
    results: list[T]
    next: Annotated[str | None, Meta(description="The URL of the next page.")]
    previous: Annotated[str | None, Meta(description="The URL of the page before.")]


def page_of(
    request: Request,
    query: PageQuery | MatchQuery,
    rows: QuerySet[Any, Any],
    order: str | tuple[str, ...],
    show: Callable[[list[Any]], list[T]],
) -> Page[T]:
    paginator = CursorPagination()
    paginator.page_size, paginator.ordering = query.limit, order
    try:
        found = paginator.paginate_queryset(rows, request) or []
    except (NotFound, ValidationError, ValueError, OverflowError):
        reason = "This cursor is not from this list. Follow `next` or `previous` as they are."
        raise Invalid(Fault("cursor", reason)) from None
    return Page(show(found), paginator.get_next_link(), paginator.get_previous_link())
