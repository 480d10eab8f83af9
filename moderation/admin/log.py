from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.db.models import QuerySet
from django.http import HttpRequest

from games.admin import LogAdmin
from moderation.models import Report

admin.site.unregister(LogEntry)


@admin.register(LogEntry)
class DiscreetLogAdmin(LogAdmin):
    """The reason for closing a report may name its author, so its subject must not read it."""

    def get_queryset(self, request: HttpRequest) -> QuerySet[LogEntry]:
        about_them = Report.objects.filter(player=request.user.pk).values_list("id", flat=True)
        return super().get_queryset(request).exclude(object_id__in=list(map(str, about_them)))
