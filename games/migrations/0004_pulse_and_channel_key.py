"""The channel's name could be read in pg_stat_activity, so it is dropped and not used as a key."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0003_request_digests")]

    operations = [
        migrations.DeleteModel("Channel"),
        migrations.CreateModel(
            name="Channel",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=64)),
            ],
            options={"default_permissions": ()},
        ),
        migrations.CreateModel(
            name="Pulse",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("trouble_at", models.DateTimeField()),
                ("beats", models.BigIntegerField(default=0)),
            ],
            options={"default_permissions": ()},
        ),
    ]
