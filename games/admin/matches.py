"""Matches in the admin: read-only, and seen as a watcher sees them."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from core.admin import periods
from core.admin.read_only import ReadOnlyAdmin
from core.admin.reasons import ReasonForm, ask, do_with_reason, filled_in
from games.admin import listing, overview, story
from games.exports import Export
from games.exports.datasets import DATASETS, Selection
from games.exports.formats import FORMATS
from games.models import Match
from games.selectors import summary
from games.services import auditing, refereeing
from games.store import reading

# By default any column can be filtered, and ?seed__startswith= would spell out a seed.
_FILTERABLE = ("ruleset", "status", "status__exact", "created", "finished")
_DATES = tuple(f"{time}_{end}" for time in ("created", "finished") for end in ("from", "to"))


class MatchForm(ReasonForm):
    def describe(self, row: Match) -> str:
        return f"{row}: {story.summary_of(reading.reload(row.id))}"


class VoidForm(MatchForm):
    warning = "Voiding is final: it cannot be undone."


class FormatForm(ReasonForm):
    format = forms.ChoiceField(choices=[(name, name) for name in FORMATS], initial="xlsx")
    field_order = ["format"]


class ExportForm(FormatForm):
    dataset = forms.ChoiceField(choices=[(name, name) for name in DATASETS])
    field_order = ["dataset", "format"]


@admin.register(Match)
class MatchAdmin(ReadOnlyAdmin[Match]):
    list_display = ("__str__", "players", "score", "winner", "standing", "created", "finished")
    list_filter = (listing.GameFilter, "status", periods.CreatedFilter, periods.FinishedFilter)
    list_per_page = list_max_show_all = 40
    paginator = listing.IdsFirst
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False
    ordering = ("-created_at",)
    sortable_by = ("created", "finished")
    search_fields = ("id",)
    search_help_text = "Usernames (former ones too), a match's or a player's id, or an invite code."
    actions = ("export", "void", "end")

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.overview_view)
        return [path("overview/", view, name="games_overview"), *super().get_urls()]

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[listing.WithSnapshots]:
        return listing.WithSnapshots

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Match], search_term: str
    ) -> tuple[QuerySet[Match], bool]:
        return listing.searched(queryset, search_term), False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup in _FILTERABLE + _DATES

    def has_referee_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.referee_match")

    def has_export_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(auditing.EXPORT_PERMISSION)

    def players(self, row: Any) -> str:
        return summary.sides_of(row.snapshot)

    def score(self, row: Any) -> str | None:
        return summary.score_of(row.snapshot)

    def winner(self, row: Any) -> str | None:
        return summary.winners_of(row.snapshot)

    @admin.display(description="status")
    def standing(self, row: Any) -> str:
        return story.status_of(row.snapshot)

    @admin.display(ordering="created_at")
    def created(self, row: Match) -> str:
        return f"{row.created_at:%Y-%m-%d %H:%M}"

    @admin.display(ordering="finished_at")
    def finished(self, row: Match) -> str | None:
        return f"{row.finished_at:%Y-%m-%d %H:%M}" if row.finished_at else None

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        row = self.get_object(request, object_id)
        if row is None:
            raise Http404
        log = LogEntry.objects.filter(object_id=str(row.id)).select_related("user")
        context = story.context_for(reading.reload(row.id)) | {
            "title": str(row),
            "row": row,  # For higher packages, which extend the template.
            "admin_log": log,
            "is_whole": "whole" in request.GET,
            "may_export": self.has_export_permission(request),
            "may_referee": self.has_referee_permission(request),
        }
        return self._page(request, "admin/games/match/story.html", context)

    def overview_view(self, request: HttpRequest) -> HttpResponse:
        return self._page(request, "admin/games/match/overview.html", overview.context())

    def _page(self, request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
        if request.method == "POST" or not self.has_view_permission(request):
            raise PermissionDenied
        return TemplateResponse(request, template, self.admin_site.each_context(request) | context)

    @admin.action(description="Void the selected matches", permissions=["referee"])
    def void(self, request: HttpRequest, matches: QuerySet[Match]) -> HttpResponse | None:
        def service(match: Match) -> None:
            refereeing.void_match(match_id=match.id, referee=_admin(request))

        form = filled_in(request, VoidForm)
        return do_with_reason(self, request, matches, "Void", service, form=form)

    @admin.action(description="End the selected matches", permissions=["referee"])
    def end(self, request: HttpRequest, matches: QuerySet[Match]) -> HttpResponse | None:
        def service(match: Match) -> None:
            refereeing.end_match(match_id=match.id, referee=_admin(request))

        form = filled_in(request, MatchForm)
        return do_with_reason(self, request, matches, "End", service, form=form)

    @admin.action(description="Export the selected matches", permissions=["export"])
    def export(self, request: HttpRequest, matches: QuerySet[Match]) -> HttpResponseBase:
        form = filled_in(request, ExportForm)
        if not form.is_valid():
            return ask(self, request, matches, form, "Export")
        dataset, ending, reason = (form.cleaned_data[k] for k in ("dataset", "format", "reason"))
        auditing.log_export(
            admin=_admin(request),
            what=f"{dataset}.{ending} of {matches.count()} matches",
            details=f"{reason} ({request.GET.urlencode() or 'no filters'})",
        )
        return Export(dataset, ending, Selection(matches)).download()


def _admin(request: HttpRequest) -> UUID:
    assert request.user.pk is not None
    return request.user.pk
