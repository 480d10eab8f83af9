from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin, UserAdmin
from django.contrib.auth.forms import AdminPasswordChangeForm
from django.contrib.auth.models import Group
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse

from core.admin.reasons import do_with_reason
from core.problems import Forbidden
from players import names, services
from players.models import Player

_RIGHTS = ("is_staff", "is_superuser", "groups", "user_permissions")


class PasswordResetForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    user: Player

    def save(self, commit: bool = True) -> Any:
        self.user.is_guest &= not self.cleaned_data["set_usable_password"]
        player = super().save(commit)
        if not player.has_usable_password():  # Django does not count that as a change.
            services.sign_out_everywhere(player=player)
        return player


@admin.register(Player)
class PlayerAdmin(UserAdmin[Player]):
    list_display = ("username", "email", "is_guest", "is_staff", "is_active", "joined_at")
    list_filter = ("is_guest", "is_staff", "is_active")
    list_per_page = 50
    show_facets = admin.ShowFacets.NEVER
    search_fields = ("username",)
    ordering = ("-joined_at",)
    actions = ("ban", "lift_ban")
    fieldsets = (
        (None, {"fields": ("id", "username", "email", "password", "is_guest", "is_active")}),
        ("Rights", {"fields": _RIGHTS}),
        ("Dates", {"fields": ("joined_at", "deleted_at")}),
    )
    change_password_form = PasswordResetForm

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Player], search_term: str
    ) -> tuple[QuerySet[Player], bool]:
        key = names.key_of(search_term)
        found = Q(username_key__contains=key) | Q(email__icontains=search_term.strip())
        return queryset.filter(found) if key else queryset, False

    def get_readonly_fields(
        self, request: HttpRequest, obj: Player | None = None
    ) -> tuple[str, ...]:
        fixed = ("id", "is_guest", "is_active", "joined_at", "deleted_at")
        return fixed if request.user.is_superuser else fixed + _RIGHTS

    def has_change_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return not (obj and _is_beyond(request, obj)) and super().has_change_permission(
            request, obj
        )

    def has_delete_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        """Opponents' matches need the row."""
        return False

    def has_ban_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("players.ban_player")

    @admin.action(description="Ban the selected players", permissions=["ban"])
    def ban(self, request: HttpRequest, players: QuerySet[Player]) -> HttpResponse | None:
        def service(player: Player) -> None:
            if player == request.user or _is_beyond(request, player):
                raise Forbidden("You may not ban this account.")
            services.set_banned(player=player, banned=True)

        return do_with_reason(self, request, players, "Ban", service)

    @admin.action(description="Lift the ban on the selected players", permissions=["ban"])
    def lift_ban(self, request: HttpRequest, players: QuerySet[Player]) -> HttpResponse | None:
        def service(player: Player) -> None:
            if _is_beyond(request, player):
                raise Forbidden("You may not lift the ban on this account.")
            services.set_banned(player=player, banned=False)

        return do_with_reason(self, request, players, "Lift the ban on", service)


admin.site.unregister(Group)


@admin.register(Group)
class RightsAdmin(GroupAdmin):
    """Whoever could change their own group could give themselves any right."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.is_superuser

    def has_change_permission(self, request: HttpRequest, obj: Group | None = None) -> bool:
        return request.user.is_superuser

    def has_delete_permission(self, request: HttpRequest, obj: Group | None = None) -> bool:
        return request.user.is_superuser


def _is_beyond(request: HttpRequest, player: Player) -> bool:
    """Whoever could set an admin's password would have that admin's rights."""
    is_admin = player.is_staff or player.is_superuser
    return bool(player.deleted_at) or (is_admin and not request.user.is_superuser)
