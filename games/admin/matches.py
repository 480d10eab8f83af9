"""Matches in the admin: read-only, and seen as a watcher sees them."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.template.defaultfilters import pluralize
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from core.admin import periods
from core.admin.pages import ModelT, ReadOnlyAdmin
from core.admin.reasons import ReasonForm, ask, do_with_reason, log_message, refusal_of
from core.problems import Invalid
from games.admin import listing, overview, stakes, story
from games.exports import Export, download
from games.exports.datasets import DATASETS, Selection
from games.exports.formats import FORMATS
from games.models import Match
from games.selectors import summary
from games.services import refereeing
from games.store import reading


class MatchForm(ReasonForm):
    def describe(self, row: Match) -> str:
        return f"{row}: {story.summary_of(reading.reload(row.id))}"

    def check(self, row: Match) -> None:
        stakes.require_none_in_match(self.admin, row)


class VoidForm(MatchForm):
    verb, to_do, done = "Void", "void {}", "Voided {}."
    warning = "Voiding is final: it cannot be undone."

    def perform(self, row: Match) -> None:
        refereeing.void_match(match_id=row.id, referee=self.admin)


class EndForm(MatchForm):
    verb, to_do, done = "End", "end {}", "Ended {}."
    warning = "A match that is ended has no result, and cannot be resumed."

    def perform(self, row: Match) -> None:
        refereeing.end_match(match_id=row.id, referee=self.admin)


class FormatForm(ReasonForm):
    verb, to_do = "Export", "export {}"

    format = forms.ChoiceField(choices=[(name, name) for name in FORMATS], initial="xlsx")
    field_order = ["format"]

    def log_each(self, rows: QuerySet[Any], dataset: str) -> None:
        note = "{reason} ({}.{format})".format(dataset, **self.cleaned_data)
        LogEntry.objects.log_actions(self.admin, rows, CHANGE, log_message(self.verb, note))


class ExportForm(FormatForm):
    dataset = forms.ChoiceField(choices=[(name, name) for name in DATASETS])
    field_order = ["dataset", "format"]


class ReviewingAdmin(ReadOnlyAdmin[ModelT]):
    """A long list, newest first, in which each row has a page of its own making."""

    list_per_page = list_max_show_all = 40
    show_facets = admin.ShowFacets.NEVER
    ordering = ("-created_at",)
    # By default any column can be filtered, and ?seed__startswith= would spell out a secret.
    lookups: tuple[str, ...]
    page_template: str

    def page_of(self, request: HttpRequest, row: ModelT) -> dict[str, Any]:
        raise NotImplementedError

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup in self.lookups

    def has_export_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(refereeing.EXPORT_PERMISSION)

    @admin.display(ordering="created_at")
    def created(self, row: Any) -> str:
        return f"{row.created_at:%Y-%m-%d %H:%M}"

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        self.require_reader(request)
        if (row := self.get_object(request, object_id)) is None:
            raise Http404
        context = self.page_of(request, row) | {
            "admin_log": LogEntry.objects.filter(object_id=str(row.pk)).select_related("user"),
            "may_export": self.has_export_permission(request),
        }
        return self.render(request, self.page_template, context)

    def require_reader(self, request: HttpRequest) -> None:
        if request.method == "POST" or not self.has_view_permission(request):
            raise PermissionDenied

    def render(self, request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
        return TemplateResponse(request, template, self.admin_site.each_context(request) | context)


@admin.register(Match)
class MatchAdmin(ReviewingAdmin[Match]):
    list_display = (
        "__str__",
        "players",
        "score",
        "winner",
        "standing",
        "is_rated",
        "is_voided",
        "created",
        "finished",
    )
    list_filter = (
        listing.GameFilter,
        "status",
        "rated",
        "voided",
        periods.CreatedFilter,
        periods.FinishedFilter,
    )
    paginator = listing.IdsFirst
    show_full_result_count = False
    sortable_by = ("created", "finished")
    search_fields = ("id",)
    search_help_text = (
        "Usernames, an invite code, or the id of a match, player, competition or circle."
    )
    actions = ("export", "void", "end")
    lookups = (
        *("ruleset", "status", "status__exact", "rated__exact", "voided__exact"),
        *periods.CREATED,
        *periods.FINISHED,
    )
    page_template = "admin/games/match/story.html"

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.overview_view)
        return [path("overview/", view, name="games_overview"), *super().get_urls()]

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[listing.WithSnapshots]:
        return listing.WithSnapshots

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Match], search_term: str
    ) -> tuple[QuerySet[Match], bool]:
        return listing.searched(queryset, search_term), False

    def has_referee_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.referee_match")

    def players(self, row: Any) -> str:
        return summary.sides_of(row.snapshot)

    def score(self, row: Any) -> str | None:
        return summary.score_of(row.snapshot)

    def winner(self, row: Any) -> str | None:
        return summary.winners_of(row.snapshot)

    @admin.display(description="status")
    def standing(self, row: Any) -> str:
        return story.status_of(row.snapshot, with_void=False)

    @admin.display(description="rated")
    def is_rated(self, row: Any) -> str:
        return story.rated_of(row.snapshot)

    @admin.display(description="voided")
    def is_voided(self, row: Any) -> str:
        return "yes" if row.snapshot.voided else "no"

    @admin.display(ordering="finished_at")
    def finished(self, row: Match) -> str | None:
        return f"{row.finished_at:%Y-%m-%d %H:%M}" if row.finished_at else None

    def page_of(self, request: HttpRequest, row: Match) -> dict[str, Any]:
        return story.context_for(reading.reload(row.id)) | {
            "title": str(row),
            "row": row,  # For higher packages, which extend the template.
            "is_whole": "whole" in request.GET,
            "may_referee": self.has_referee_permission(request),
            "stake": refusal_of(stakes.require_none_in_match, request.user.pk, row),
        }

    def overview_view(self, request: HttpRequest) -> HttpResponseBase:
        may_export = self.has_export_permission(request)
        if not self.has_view_permission(request) or (request.method == "POST" and not may_export):
            raise PermissionDenied
        form, shown = FormatForm(request), None
        try:
            asked = (request.GET.get(name, "") for name in ("period", "from", "to"))
            shown = overview.overview_of(*periods.chosen(*asked))
        except Invalid as refusal:
            messages.error(request, periods.advice_on(refusal))
        if shown and form.is_valid():
            ending, reason = form.cleaned_data["format"], form.cleaned_data["reason"]
            what = f"overview.{ending} from {shown.first} to {shown.last}"
            refereeing.log_export(admin=form.admin, what=what, details=reason)
            chunks = FORMATS[ending].write("overview", overview.COLUMNS, [list(shown.rows())])
            return download("overview", ending, chunks)
        context = {
            "title": "Overview",
            "overview": shown,
            "presets": periods.presets(),
            "usual_days": overview.USUAL_DAYS,
            "may_export": may_export,
            "form": form,
        }
        return self.render(request, "admin/games/match/overview.html", context)

    @admin.action(description="Void the selected matches", permissions=["referee"])
    def void(self, request: HttpRequest, matches: QuerySet[Match]) -> HttpResponse | None:
        return do_with_reason(self, matches, VoidForm(request))

    @admin.action(description="End the selected matches", permissions=["referee"])
    def end(self, request: HttpRequest, matches: QuerySet[Match]) -> HttpResponse | None:
        return do_with_reason(self, matches, EndForm(request))

    @admin.action(description="Export the selected matches", permissions=["export"])
    def export(self, request: HttpRequest, matches: QuerySet[Match]) -> HttpResponseBase:
        form = ExportForm(request)
        if not form.is_valid():
            return ask(self, matches, form)
        dataset, ending, reason = (form.cleaned_data[k] for k in ("dataset", "format", "reason"))
        # As Django reads it. The list's filters say what was taken only if all of it was.
        if forms.BooleanField().to_python(request.POST.get("select_across")):
            filters = request.GET.copy()
            for paging in ("p", "o", "all"):
                filters.pop(paging, None)
            count = matches.count()
            refereeing.log_export(
                admin=form.admin,
                what=f"{dataset}.{ending} of {count:,} match{pluralize(count, 'es')}",
                details=f"{reason} ({filters.urlencode() or 'every match'})",
            )
        else:
            form.log_each(matches.only("ruleset"), dataset)
        return Export(dataset, ending, Selection(matches)).download()
