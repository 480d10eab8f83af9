"""The model comes here from `players`. Its table stays as it is."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("players", "0003_attempts_to_core")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Attempts",
                    fields=[
                        (
                            "digest",
                            models.CharField(max_length=64, primary_key=True, serialize=False),
                        ),
                        ("expires", models.BigIntegerField(db_index=True)),
                        ("made", models.IntegerField()),
                    ],
                    options={"db_table": "players_attempts", "default_permissions": ()},
                )
            ]
        )
    ]
