from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.http import HttpRequest

from core.admin.read_only import ReadOnlyAdmin


@admin.register(LogEntry)
class LogAdmin(ReadOnlyAdmin[LogEntry]):
    """Who did what, and why."""

    list_display = ("action_time", "user", "object_repr", "what")
    list_display_links = None
    list_select_related = ("user",)
    list_per_page = 50

    @admin.display(description="what and why")
    def what(self, entry: LogEntry) -> str:
        return entry.get_change_message()

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return False
