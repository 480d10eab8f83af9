"""Agreements, and the changes that are no entry."""

from importlib import import_module
from typing import Any

from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

KINDS = ("move", "join", "leave", "start", "resign", "timeout", "abandon", "rematch", "void")
KINDS_NOW = (*KINDS, "finish", "pause")


class RemoveConstraintOnPostgreSQL(migrations.RemoveConstraint):
    """SQLite copies the whole log to add the new one, and that copy lacks this one."""

    def database_forwards(self, app_label: str, schema_editor: Any, *states: Any) -> None:
        if schema_editor.connection.vendor == "postgresql":
            super().database_forwards(app_label, schema_editor, *states)


def put_triggers_back(apps: StateApps, editor: BaseDatabaseSchemaEditor) -> None:
    if editor.connection.vendor == "postgresql":
        return
    being_pruned = import_module("games.migrations.0016_pruning").BEING_PRUNED["games_move"]
    for verb, when in (("update", ""), ("delete", f"WHEN NOT EXISTS ({being_pruned})")):
        editor.execute(
            f"CREATE TRIGGER games_move_no_{verb} BEFORE {verb} ON games_move FOR EACH ROW {when} "
            "BEGIN SELECT RAISE(ABORT, 'append-only'); END"
        )


class Migration(migrations.Migration):
    dependencies = [("games", "0018_members")]

    operations = [
        migrations.CreateModel(
            "Aside",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("match", models.UUIDField()),
            ],
            options={"default_permissions": ()},
        ),
        migrations.AddField("match", "paused_until", models.DateTimeField(null=True)),
        migrations.AddField("match", "proposal", models.TextField(null=True)),
        migrations.AddField("match", "reactions", models.TextField(null=True)),
        migrations.AddField("match", "asides", models.IntegerField(db_default=0)),
        migrations.AddField("match", "seats_asked", models.SmallIntegerField(db_default=0)),
        migrations.AddField("move", "paused_until", models.DateTimeField(null=True)),
        migrations.AlterField(
            "move",
            "kind",
            models.CharField(max_length=7, choices=[(each, each) for each in KINDS_NOW]),
        ),
        RemoveConstraintOnPostgreSQL("move", "move_kind"),
        migrations.AddConstraint(
            "move", models.CheckConstraint(name="move_kind", condition=models.Q(kind__in=KINDS_NOW))
        ),
        migrations.RunPython(put_triggers_back),
    ]
