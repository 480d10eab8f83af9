from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("players", "0008_fill_last_seen")]

    operations = [
        migrations.AddField(
            model_name="player",
            name="open_to",
            field=models.CharField(
                choices=[("anyone", "anyone"), ("circles", "circles")],
                db_default="anyone",
                default="anyone",
                help_text="Who may find them by name, read their statistics and invite them.",
                max_length=7,
            ),
        ),
    ]
