"""The match list, kept quick however many matches there are."""

import re
from typing import Any
from uuid import UUID

from django.contrib import admin
from django.contrib.admin.views.main import ChangeList
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest

from core.admin.pages import ids_in
from games import invite_codes
from games.models import Match, Seat
from games.rulesets.registry import RULESETS, title_of
from games.store import reading
from players import names
from players.models import FormerName, Player

_AS_LOGGED = re.compile(r"\b(?:\w+ match|league|knockout|circle) (?=[0-9a-f]{8})", re.IGNORECASE)
_BETWEEN_NAMES = re.compile(r",|(?<=\S)\s+(?:vs?\.?|versus|and|&)\s+(?=\S)", re.IGNORECASE)


class GameFilter(admin.SimpleListFilter):
    title, parameter_name = "game", "ruleset"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(name, title_of(name)) for name in RULESETS]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(ruleset=self.value()) if self.value() else queryset


class IdsFirst(Paginator[Match]):
    """Skips to a late page through an index, without reading the rows on the way."""

    def page(self, number: int | str) -> Page[Match]:
        page: Any = super().page(number)
        if page.object_list.model is not Match:  # Django pages a match's history with this too.
            return super().page(number)
        ids = list(page.object_list.values_list("id", flat=True))
        found = Match.objects.only("ruleset", "status", "created_at", "finished_at").in_bulk(ids)
        return Page([found[each] for each in ids if each in found], page.number, self)


class WithSnapshots(ChangeList):
    def get_results(self, request: HttpRequest) -> None:
        super().get_results(request)
        snapshots = reading.load_many([row.id for row in self.result_list])
        self.result_list = [row for row in self.result_list if row.id in snapshots]  # Or pruned.
        for row in self.result_list:
            row.snapshot = snapshots[row.id]


def searched(matches: QuerySet[Match], term: str) -> QuerySet[Match]:
    """Every word must be a username or its start, a former name, or an id or its start."""
    by_code = Match.objects.filter(invite_code=invite_codes.tidy(term))
    if term.strip() and by_code.exists():
        return matches & by_code
    for word in words_in(term):
        ids = Seat.objects.filter(player__in=players_called(word)).values("match")
        if span := ids_in(word):
            ids = ids.union(
                Match.objects.filter(id__range=span).values("id"),
                Match.objects.filter(competition__range=span).values("id"),
                Match.objects.filter(circle__range=span).values("id"),
                Seat.objects.filter(player__id__range=span).values("match"),
                all=True,
            )
        matches = matches.filter(id__in=ids)
    return matches


def words_in(term: str) -> list[str]:
    """Without those that only join two names, or say what an id is of."""
    return _BETWEEN_NAMES.sub(" ", _AS_LOGGED.sub("", term)).split()[:8]


def players_called(word: str) -> list[UUID] | QuerySet[Player]:
    """Now or formerly. Failing that, those whose name starts so."""
    key = names.key_of(word)
    # As an id, an exact name lets the database tell a regular's matches from a newcomer's.
    named = list(Player.objects.filter(username_key=key).values_list("id", flat=True))
    named += FormerName.objects.filter(username_key=key).values_list("player", flat=True)
    return named or Player.objects.filter(username_key__startswith=key)


def players_meant_by(word: str) -> list[Any]:
    """By name, and by id. Each is for a query's `__in`."""
    span = ids_in(word)
    return [players_called(word), *([Player.objects.filter(id__range=span)] if span else [])]
