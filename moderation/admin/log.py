from typing import Any

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.admin.views.main import ChangeList
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from core.admin.pages import ReadOnlyAdmin
from core.admin.periods import CreatedFilter
from games.admin.listing import players_meant_by, words_in
from games.models import Audience, Member, Seat
from moderation.erasing import digits_of
from moderation.models import Report
from players.models import Player

_FILTERABLE = ("created", "content_type__id__exact", "user__id__exact")


class LoggedFilter(CreatedFilter):
    title, column = "date", "action_time"


class NamingTheReported(ChangeList):
    """An entry is kept for good, so it holds no name that a deleted account would leave behind."""

    def get_results(self, request: HttpRequest) -> None:
        super().get_results(request)
        if request.user.has_perm("moderation.view_report"):
            entries = [each for each in self.result_list if _is_of_a_report(each)]
            reports = Report.objects.filter(id__in=[each.object_id for each in entries])
            names = {str(key): name for key, name in reports.values_list("id", "player__username")}
            for entry in entries:
                entry.object_repr += f" about {names[entry.object_id]}"


@admin.register(LogEntry)
class LogAdmin(ReadOnlyAdmin[LogEntry]):
    """Who did what, and why."""

    list_display_links = None
    list_filter = (
        LoggedFilter,
        ("content_type", admin.RelatedOnlyFieldListFilter),
        ("user", admin.RelatedOnlyFieldListFilter),
    )
    list_select_related = ("user", "content_type")
    list_per_page = 50
    fields = ("action_time", "object_repr", "what")
    search_fields = ("user__username", "object_repr", "object_id", "change_message")
    search_help_text = (
        "An admin, a player (with their matches), a group, an id or words of a reason."
    )
    show_facets = admin.ShowFacets.NEVER

    def get_queryset(self, request: HttpRequest) -> QuerySet[LogEntry]:
        """The reason for closing a report may name its author, so its subject must not read it."""
        about_them = Report.objects.filter(player=request.user.pk).values_list("id", flat=True)
        return super().get_queryset(request).exclude(object_id__in=list(map(str, about_them)))

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[NamingTheReported]:
        return NamingTheReported

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[LogEntry], search_term: str
    ) -> tuple[QuerySet[LogEntry], bool]:
        entries = queryset.alias(subject=digits_of("object_id"))
        for word in words_in(search_term):
            quoting = Q(
                *((f"{name}__icontains", word) for name in self.search_fields), _connector=Q.OR
            )
            entries = entries.filter(quoting | _concerning(request, word))
        return entries, False

    def get_list_display(self, request: HttpRequest) -> tuple:  # type: ignore[type-arg]
        @admin.display(description="object", ordering="object_repr")
        def subject(entry: LogEntry) -> str:
            kind, link = entry.content_type, entry.object_id and entry.get_admin_url()
            may_view = kind and request.user.has_perm(f"{kind.app_label}.view_{kind.model}")
            if link and may_view and not entry.is_deletion():
                return format_html('<a href="{}">{}</a>', link, entry.object_repr)
            return entry.object_repr

        return ("action_time", "user", subject, "what")

    @admin.display(description="what and why")
    def what(self, entry: LogEntry) -> str:
        return entry.get_change_message()

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup.startswith(_FILTERABLE)


def _is_of_a_report(entry: LogEntry) -> bool:
    return entry.content_type is not None and entry.content_type.model_class() is Report


def _concerning(request: HttpRequest, word: str) -> Q:
    """What was done to the players of that name or id, or to what is theirs."""
    found = Q()
    for players in players_meant_by(word):
        theirs: dict[str, QuerySet[Any]] = {
            "id": Player.objects.filter(id__in=players),
            "match": Seat.objects.filter(player__in=players),
            "competition": Audience.objects.filter(player__in=players),
            "circle": Member.objects.filter(player__in=players),
        }
        found |= Q(user__in=players)
        for column, rows in theirs.items():
            found |= Q(subject__in=rows.values(digits=digits_of(column)))
        if request.user.has_perm("moderation.view_report"):
            reports = Report.objects.filter(player__in=players)
            found |= Q(subject__in=reports.values(digits=digits_of("id")))
    return found
