from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("competitions", "0002_final_places")]

    operations = [
        migrations.AddField(
            model_name="competition", name="circle", field=models.UUIDField(null=True)
        ),
        migrations.AddField(model_name="entrant", name="member", field=models.UUIDField(null=True)),
        migrations.AlterField(
            model_name="entrant",
            name="departure",
            field=models.CharField(
                choices=[
                    ("withdrew", "withdrew"),
                    ("removed", "removed"),
                    ("account_closed", "account closed"),
                    ("left_circle", "left circle"),
                ],
                max_length=14,
                null=True,
            ),
        ),
        migrations.AddIndex(
            model_name="competition",
            index=models.Index(
                condition=models.Q(("circle__isnull", False)),
                fields=["circle", "created_at", "id"],
                name="competition_by_circle",
            ),
        ),
    ]
