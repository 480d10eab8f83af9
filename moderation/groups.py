"""The groups that every club starts with."""

from typing import Any

from django.apps import apps as installed
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import connection, transaction

_REVIEWING = (
    *("view_match", "view_competition", "view_circle"),
    *("view_player", "view_report", "view_logentry"),
)
_ACTING = (
    *("referee_match", "cancel_competition", "close_circle"),
    *("ban_player", "rename_player", "close_report"),
)
GROUPS = {"Reviewers": _REVIEWING, "Moderators": _REVIEWING + _ACTING}


@transaction.atomic
def create_missing(**_signal: Any) -> None:
    """After migrating. A group that exists is left as its superuser wants it."""
    if Group.permissions.through._meta.db_table not in connection.introspection.table_names():
        return
    for name, codenames in GROUPS.items():
        group, is_new = Group.objects.get_or_create(name=name)
        if is_new:
            for app in installed.get_app_configs():  # Django has not yet got to them all.
                create_permissions(app, verbosity=0)
            group.permissions.set(Permission.objects.filter(codename__in=codenames))
