from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import AdminPasswordChangeForm
from django.http import HttpRequest

from players import services
from players.models import Player


class PasswordResetForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    user: Player

    def save(self, commit: bool = True) -> Any:
        self.user.is_guest &= not self.cleaned_data["set_usable_password"]
        player = super().save(commit)
        services.sign_out_everywhere(player=player)
        return player


@admin.register(Player)
class PlayerAdmin(UserAdmin[Player]):
    list_display = ("username", "email", "is_guest", "is_staff", "is_active", "joined_at")
    list_filter = ("is_guest", "is_staff", "is_active")
    search_fields = ("username_key", "email")
    ordering = ("-joined_at",)
    readonly_fields = ("id", "is_guest", "joined_at", "deleted_at")
    fieldsets = (
        (None, {"fields": ("id", "username", "email", "password", "is_guest")}),
        ("Rights", {"fields": ("is_active", "is_staff", "is_superuser", "groups")}),
        ("Dates", {"fields": ("joined_at", "deleted_at")}),
    )
    change_password_form = PasswordResetForm

    def has_change_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return not (obj and obj.deleted_at) and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        """Opponents' matches need the row."""
        return False
