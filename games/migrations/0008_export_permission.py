from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_outcomes"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="match",
            options={
                "default_permissions": ("view",),
                "permissions": [
                    ("referee_match", "Can void and end matches"),
                    ("export_history", "Can export everyone's history"),
                ],
                "verbose_name_plural": "matches",
            },
        ),
    ]
