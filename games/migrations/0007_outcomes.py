"""Give seats and performances the columns that filters read."""

from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

PLACE = {
    "postgresql": "CAST(CAST(m.result AS json) -> 'places' ->> CAST(s.number AS int) AS int)",
    "sqlite": "json_extract(m.result, '$.places[' || s.number || ']')",
}
OUTCOMES = [("won", "won"), ("lost", "lost"), ("drawn", "drawn")]


def fill(_apps: StateApps, editor: BaseDatabaseSchemaEditor) -> None:
    place = PLACE[editor.connection.vendor]
    for statement in (
        f"""UPDATE games_seat AS s SET
            side = CASE m.ruleset WHEN 'tennis' THEN s.number % 2 ELSE s.number END,
            outcome = CASE WHEN {place} = 1 THEN 'won' WHEN {place} > 1 THEN 'lost' END
        FROM games_match m WHERE m.id = s.match_id""",
        """UPDATE games_seat AS s SET outcome = 'drawn' WHERE outcome = 'won' AND EXISTS (
            SELECT 1 FROM games_seat other
            WHERE other.match_id = s.match_id AND other.side <> s.side AND other.outcome <> 'lost'
        )""",
        """UPDATE games_performance AS p SET outcome = s.outcome
        FROM games_seat s WHERE s.match_id = p.match_id AND s.player_id = p.player_id""",
    ):
        editor.execute(statement, params=None)


class Migration(migrations.Migration):
    dependencies = [("games", "0006_fill_coming_and_going")]
    operations = [
        migrations.AddField(
            "seat", "side", models.PositiveSmallIntegerField(default=0), preserve_default=False
        ),
        migrations.AddField(
            "seat", "outcome", models.CharField(max_length=5, null=True, choices=OUTCOMES)
        ),
        migrations.AddField(
            "performance",
            "outcome",
            models.CharField(max_length=5, default="lost", choices=OUTCOMES),
            preserve_default=False,
        ),
        migrations.RemoveField("performance", "won"),
        migrations.RemoveField("performance", "against_bots"),
        migrations.RunPython(fill),
    ]
