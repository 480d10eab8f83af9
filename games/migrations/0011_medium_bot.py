from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0010_seat_names")]

    operations = [
        migrations.RemoveConstraint(
            model_name="seat",
            name="seat_kind",
        ),
        migrations.AlterField(
            model_name="seat",
            name="kind",
            field=models.CharField(
                choices=[
                    ("player", "player"),
                    ("easy_bot", "easy bot"),
                    ("medium_bot", "medium bot"),
                    ("bot", "bot"),
                    ("open", "open"),
                ],
                max_length=10,
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("kind__in", ("player", "easy_bot", "medium_bot", "bot", "open"))
                ),
                name="seat_kind",
            ),
        ),
    ]
