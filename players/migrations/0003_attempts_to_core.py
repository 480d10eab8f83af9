"""The model goes to `core`. Its table stays as it is."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("players", "0002_attempts")]

    operations = [
        migrations.SeparateDatabaseAndState(state_operations=[migrations.DeleteModel("Attempts")])
    ]
