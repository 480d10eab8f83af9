"""A player's page, with all that a complaint about them needs."""

from contextlib import suppress
from datetime import timedelta
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import admin
from django.contrib.admin.models import CHANGE, LogEntry
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from core.admin.reasons import ReasonForm, do_with_reason, filled_in, log_message
from core.problems import Forbidden, Problem
from games.admin.story import summary_of
from games.models import Match, Rating
from games.selectors.filtering import Filters
from games.selectors.matches import matches_of
from games.services import accounts, refereeing
from games.store import reading
from moderation.models import Report
from players import lookalikes, services
from players.admin import AccountAdmin, is_beyond
from players.models import Player

BAN = "Ban"
RECENT = timedelta(days=30)
SHOWN = 10


class BanForm(ReasonForm):
    warning = "This resigns their matches in play, which lifting the ban does not undo."

    void = forms.BooleanField(
        required=False, label=f"Also void their rated matches of the last {RECENT.days} days"
    )


class RenameForm(ReasonForm):
    warning = "They get a made-up name until they choose another. Nobody can have this one again."


@admin.register(Player)
class PlayerAdmin(AccountAdmin):
    actions = ("ban", "lift_ban", "rename")

    def has_ban_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("players.ban_player")

    def has_rename_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("players.rename_player")

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if player := context["original"]:
            reports = self.admin_site.get_model_admin(Report).get_queryset(request)
            context |= _dossier(player) | {
                "is_beyond": _is_untouchable(request, player),
                "reports": reports.filter(player=player).order_by("-created_at")[:SHOWN],
            }
        return super().render_change_form(request, context, *args, **kwargs)

    @admin.action(description="Ban the selected players", permissions=["ban"])
    def ban(self, request: HttpRequest, players: QuerySet[Player]) -> HttpResponse | None:
        form, began = filled_in(request, BanForm), timezone.now()
        if not request.user.has_perm("games.referee_match"):
            del form.fields["void"]

        def ban(player: Player) -> None:
            _require_within_reach(request, player)
            services.set_banned(player=player, banned=True)

        def clear_up(player: Player) -> None:
            assert request.user.pk is not None
            why = form.cleaned_data["reason"]
            # Or their pages would show only that the player resigned.
            left = Match.objects.filter(id__in=accounts.take_out_banned(player.id)).only("ruleset")
            LogEntry.objects.log_actions(request.user.pk, left, CHANGE, f"Left with a ban: {why}")
            if form.cleaned_data.get("void"):
                # Not those that the ban has just ended, which their opponents have won.
                recent = Filters(rated=True, status=["finished"], since=began - RECENT, until=began)
                for match in matches_of(player.id, recent).filter(voided=False).only("ruleset"):
                    _void(match, request.user.pk, f"Void: with a ban. {why}")

        return do_with_reason(self, request, players, BAN, ban, form=form, afterwards=clear_up)

    @admin.action(description="Lift the ban on the selected players", permissions=["ban"])
    def lift_ban(self, request: HttpRequest, players: QuerySet[Player]) -> HttpResponse | None:
        def lift(player: Player) -> None:
            _require_within_reach(request, player)
            services.set_banned(player=player, banned=False)

        return do_with_reason(self, request, players, "Lift the ban on", lift)

    @admin.action(description="Make the selected players choose new names", permissions=["rename"])
    def rename(self, request: HttpRequest, players: QuerySet[Player]) -> HttpResponse | None:
        def rename(player: Player) -> None:
            _require_within_reach(request, player)
            services.take_name_away(player=player)

        form = filled_in(request, RenameForm)
        return do_with_reason(self, request, players, "Take the name of", rename, form=form)


def _is_untouchable(request: HttpRequest, player: Player) -> bool:
    return player == request.user or is_beyond(request, player)


def _require_within_reach(request: HttpRequest, player: Player) -> None:
    if _is_untouchable(request, player):
        raise Forbidden("You may not do this to yourself, an admin or a deleted account.")


def _void(match: Match, referee: UUID, reason: str) -> None:
    with suppress(Problem), transaction.atomic():  # Another admin may just have voided it.
        refereeing.void_match(match_id=match.id, referee=referee)
        LogEntry.objects.log_actions(referee, [match], CHANGE, reason)


def _dossier(player: Player) -> dict[str, Any]:
    """The template shows each part only to those who may see its kind."""
    log = LogEntry.objects.filter(object_id=str(player.id)).select_related("user")
    latest = matches_of(player.id).order_by("-created_at").values_list("id", flat=True)[:SHOWN]
    bans = log.filter(change_message__startswith=log_message(BAN))
    is_banned = not player.is_active and not player.deleted_at
    return {
        "is_banned": is_banned,
        "is_name_made_up": lookalikes.is_made_up(player.username),
        "ban": bans.first() if is_banned else None,
        "former_names": player.former_names.order_by("-until")[:50],
        "ratings": Rating.objects.filter(player=player, matches__gt=0).order_by("ruleset"),
        "matches": [(match, summary_of(match)) for match in reading.load_in_order(list(latest))],
        "admin_log": log[:SHOWN],
    }
