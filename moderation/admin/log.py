from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from core.admin.periods import CreatedFilter
from core.admin.read_only import ReadOnlyAdmin
from moderation.models import Report

_FILTERABLE = ("created", "content_type__id__exact", "user__id__exact")


class LoggedFilter(CreatedFilter):
    title, column = "date", "action_time"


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
    search_help_text = "An admin, a player, a match, an id, or words of a reason."
    show_facets = admin.ShowFacets.NEVER

    def get_queryset(self, request: HttpRequest) -> QuerySet[LogEntry]:
        """The reason for closing a report may name its author, so its subject must not read it."""
        about_them = Report.objects.filter(player=request.user.pk).values_list("id", flat=True)
        return super().get_queryset(request).exclude(object_id__in=list(map(str, about_them)))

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
