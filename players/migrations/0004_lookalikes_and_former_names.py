import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0003_attempts_to_core"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="player",
            options={
                "permissions": [
                    ("ban_player", "Can ban players"),
                    ("rename_player", "Can take names away"),
                ]
            },
        ),
        migrations.AddField(
            model_name="player",
            name="skeleton",
            field=models.TextField(db_index=True, default="", editable=False),
        ),
        migrations.AddField(
            model_name="player",
            name="skeleton_as_typed",
            field=models.TextField(db_index=True, default="", editable=False),
        ),
        migrations.CreateModel(
            name="FormerName",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("username", models.CharField(max_length=64)),
                ("username_key", models.TextField(db_index=True)),
                ("skeleton", models.TextField()),
                ("skeleton_as_typed", models.TextField()),
                ("until", models.DateTimeField(default=django.utils.timezone.now)),
                ("was_removed", models.BooleanField(default=False)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="former_names",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "indexes": [
                    models.Index(
                        condition=models.Q(("was_removed", True)),
                        fields=["skeleton"],
                        name="removed_names",
                    )
                ],
            },
        ),
    ]
