"""The log and the cards are history: the database refuses to change or remove a row of either.

SQLite drops a table's triggers when a migration rebuilds it, so such a migration must add them
again. tests/test_constraints.py fails if it does not.
"""

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

TABLES = ("games_move", "games_card")


def add_triggers(apps: StateApps, editor: BaseDatabaseSchemaEditor) -> None:
    if editor.connection.vendor == "postgresql":
        editor.execute(
            "CREATE FUNCTION games_append_only() RETURNS trigger LANGUAGE plpgsql AS "
            "$$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = 'append-only'; END $$"
        )
        refuse = "EXECUTE FUNCTION games_append_only()"
    else:
        refuse = "BEGIN SELECT RAISE(ABORT, 'append-only'); END"
    for table in TABLES:
        for verb in ("update", "delete"):
            editor.execute(
                f"CREATE TRIGGER {table}_no_{verb} BEFORE {verb} ON {table} FOR EACH ROW {refuse}"
            )


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]
    operations = [migrations.RunPython(add_triggers)]
