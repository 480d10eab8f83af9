from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0009_open_to"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="mutes_reactions",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]
