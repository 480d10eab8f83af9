"""The queue of reports: the open ones first, and of those the oldest."""

from contextlib import suppress
from typing import Any
from uuid import UUID

from django.contrib import admin
from django.db.models import F, Model, Q, QuerySet, Value
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import Truncator

from core.admin.periods import CreatedFilter
from core.admin.read_only import ReadOnlyAdmin
from core.admin.reasons import do_with_reason
from games.models import Match
from moderation import services
from moderation.models import Outcome, Report
from players.models import Player

LONGEST_NAME = 24


class StatusFilter(admin.SimpleListFilter):
    title = parameter_name = "status"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(status, status.capitalize()) for status in ("open", "upheld", "dismissed")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Report]) -> QuerySet[Report]:
        if not (status := self.value()):
            return queryset
        return queryset.filter(outcome=None if status == "open" else status)


@admin.register(Report)
class ReportAdmin(ReadOnlyAdmin[Report]):
    list_display = ("created_at", "status", "reason", "about", "in_match", "filed_by", "excerpt")
    fields = readonly_fields = (
        "status",
        "reason",
        "about",
        "in_match",
        "filed_by",
        "created_at",
        "text",
        "closed_at",
        "closer",
        "closed_because",
    )
    list_filter = (StatusFilter, "reason", CreatedFilter)
    list_select_related = ("player", "reporter", "match")
    list_per_page = 50
    search_fields = ("player__username", "player__former_names__username", "text", "^id")
    search_help_text = "The reported player's name or id, a former name, or words of the text."
    ordering = (F("closed_at").desc(nulls_first=True), "created_at")
    show_facets = admin.ShowFacets.NEVER
    actions = ("uphold", "dismiss")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        def may_open(model: type[Model]) -> Value:
            return Value(self.admin_site.get_model_admin(model).has_view_permission(request))

        # An admin is a player too, and must not learn who reported them.
        reports = super().get_queryset(request).exclude(player=request.user.pk)
        # A column is not given the request, so each row says what its viewer may open.
        return reports.annotate(links_player=may_open(Player), links_match=may_open(Match))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Report], search_term: str
    ) -> tuple[QuerySet[Report], bool]:
        with suppress(ValueError):
            wanted = UUID(search_term.strip())
            return queryset.filter(Q(id=wanted) | Q(player=wanted) | Q(match=wanted)), False
        return super().get_search_results(request, queryset, search_term)

    def has_close_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("moderation.close_report")

    def status(self, report: Report) -> str:
        return (report.outcome or "open").capitalize()

    @admin.display(description="player")
    def about(self, report: Report) -> str:
        return _link(report, report.player)

    @admin.display(description="match")
    def in_match(self, report: Report) -> str:
        return _link(report, report.match)

    def filed_by(self, report: Report) -> str:
        return _link(report, report.reporter)

    @admin.display(description="closed by")
    def closer(self, report: Report) -> str:
        return _link(report, report.closed_by)

    @admin.display(description="text")
    def excerpt(self, report: Report) -> str:
        return Truncator(report.text).chars(60)

    @admin.action(description="Close as upheld", permissions=["close"])
    def uphold(self, request: HttpRequest, reports: QuerySet[Report]) -> HttpResponse | None:
        return self._close(request, reports, "Uphold", "upheld")

    @admin.action(description="Close as dismissed", permissions=["close"])
    def dismiss(self, request: HttpRequest, reports: QuerySet[Report]) -> HttpResponse | None:
        return self._close(request, reports, "Dismiss", "dismissed")

    def _close(
        self, request: HttpRequest, reports: QuerySet[Report], verb: str, outcome: Outcome
    ) -> HttpResponse | None:
        def close(report: Report) -> None:
            assert isinstance(request.user, Player)
            because = request.POST["reason"].strip()
            services.close_report(
                report=report, admin=request.user.pk, outcome=outcome, because=because
            )

        return do_with_reason(self, request, reports, verb, close)


def _link(report: Report, target: Player | Match | None) -> str:
    if target is None:
        return "-"
    opts, label = target._meta, Truncator(str(target)).chars(LONGEST_NAME)
    if not getattr(report, f"links_{opts.model_name}"):
        return format_html('<span title="{}">{}</span>', target, label)
    page = reverse(f"admin:{opts.app_label}_{opts.model_name}_change", args=[target.pk])
    return format_html('<a href="{}" title="{}">{}</a>', page, target, label)
