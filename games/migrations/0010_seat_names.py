from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0009_blocks")]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="name",
            field=models.CharField(help_text="On a shared device.", max_length=24, null=True),
        ),
    ]
