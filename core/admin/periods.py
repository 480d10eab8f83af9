"""Choosing a period, by a preset or by two dates."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from core.problems import Fault, Invalid
from core.text import read_period

DAY = timedelta(days=1)
# The filters' parameters.
CREATED = ("created", "created_from", "created_to")
FINISHED = ("finished", "finished_from", "finished_to")
# By the fault's code. The API's own words name its parameters, which an admin never sees.
_ADVICE = {
    "not_a_choice": "Choose one of the periods that are listed, or else give two dates.",
    "conflict": "“From” must not be after “To”.",
    "malformed": "Write a date as year, month and day, such as 2027-01-31.",
}


class FinishedFilter(admin.SimpleListFilter):
    title, parameter_name = "finish", "finished"
    column = "finished_at"
    template = "admin/period_filter.html"

    def __init__(self, request: HttpRequest, params: dict[str, Any], *rest: Any) -> None:
        super().__init__(request, params, *rest)
        self.dates = {name: params.pop(name, [""])[-1] for name in self.expected_parameters()[1:]}
        # The form for the dates keeps the search and the other filters.
        dropped = (*self.expected_parameters(), "p")
        self.kept = [(name, value) for name, value in request.GET.items() if name not in dropped]

    def expected_parameters(self) -> list[Any]:
        return [f"{self.parameter_name}{end}" for end in ("", "_from", "_to")]

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(period, period) for period in presets()]

    def choices(self, changelist: Any) -> Iterator[Any]:
        for preset in (None, *dict(self.lookup_choices)):
            link = changelist.get_query_string({self.parameter_name: preset}, list(self.dates))
            is_chosen = self.value() == preset and not any(self.dates.values())
            yield {"selected": is_chosen, "query_string": link, "display": preset or "All"}

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        try:
            ends = dict(zip(("gte", "lt"), chosen(self.value(), *self.dates.values()), strict=True))
        except Invalid as refusal:
            text = f"Cannot filter by {self.title}. {advice_on(refusal)}"
            if not any(text == str(each) for each in messages.get_messages(request)):
                messages.error(request, text)
            return queryset.none()
        return queryset.filter(**{f"{self.column}__{way}": end for way, end in ends.items() if end})


class CreatedFilter(FinishedFilter):
    title, parameter_name = "creation", "created"
    column = "created_at"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return super().lookups(request, model_admin)[:3]


def chosen(preset: str | None, first: str, last: str) -> tuple[datetime | None, datetime | None]:
    """Its start, and the moment after its end. Either may be left open."""
    if not preset:
        start, end = read_period(first, last)
        is_whole_day = len(last.strip()) <= len("2027-01-31")
        return start, end + DAY if end and is_whole_day and end.year < 9999 else end
    if preset not in presets() or first or last:
        raise Invalid(Fault("", "not_a_choice", ""))
    return presets()[preset]


def advice_on(refusal: Invalid) -> str:
    return _ADVICE[refusal.extras["errors"][0].code]


def presets() -> dict[str, tuple[datetime, datetime]]:
    today = timezone.now().replace(hour=0, minute=0, second=0, microsecond=0)
    end, month = today + DAY, today.replace(day=1)
    periods = {"Today": (today, end), "Past 7 days": (end - 7 * DAY, end)}
    for _ in range(6):
        periods[f"{month:%B %Y}"] = (month, end)
        end, month = month, (month - DAY).replace(day=1)
    for year in range(today.year, today.year - 3, -1):
        periods[str(year)] = (
            datetime(year, 1, 1, tzinfo=UTC),
            datetime(year + 1, 1, 1, tzinfo=UTC),
        )
    return periods
