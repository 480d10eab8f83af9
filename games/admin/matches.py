"""Matches in the admin: read-only, and seen as a watcher sees them."""

from typing import Any

import msgspec
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string

from games.models import Match
from games.perspective import match_view
from games.selectors.history import entries_after
from games.store import reading

LATEST_ENTRIES = 50


@admin.register(Match)
class MatchAdmin(admin.ModelAdmin[Match]):
    list_display = ("__str__", "players", "status", "created_at", "finished_at")
    list_filter = ("ruleset", "status")
    ordering = ("-created_at",)
    # Named one by one, so that a new column is hidden until someone decides otherwise.
    fields = readonly_fields = (
        *("id", "ruleset", "status", "visibility", "rated", "sandbox"),
        *("created_at", "started_at", "finished_at", "play"),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        matches = super().get_queryset(request).defer("seed", "deal", "state")
        return matches.prefetch_related("seats__player")

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """By default any column can be filtered, and ?seed__startswith= would spell out a seed."""
        return lookup.removesuffix("__exact") in self.list_filter

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Match | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Match | None = None) -> bool:
        return False

    def players(self, match: Match) -> str:
        seats = sorted(match.seats.all(), key=lambda seat: seat.number)
        return ", ".join(str(seat.player or seat.get_kind_display()) for seat in seats)

    def play(self, row: Match) -> str:
        match = reading.reload(row.id)
        entries = entries_after(match=match, version=max(match.version - LATEST_ENTRIES, 0))
        seen: dict[str, Any] = {"match": match_view(match, None), "entries": entries}
        return render_to_string("admin/games/match/play.html", msgspec.to_builtins(seen))
