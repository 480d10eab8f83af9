from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

from players.lookalikes import skeletons_of


def fill(apps: StateApps, editor: BaseDatabaseSchemaEditor) -> None:
    """Made-up names need none, as nothing like them can be chosen."""
    players = apps.get_model("players", "Player").objects
    chosen = players.exclude(username__regex="^(guest|deleted)-").values_list("id", "username")
    with editor.connection.cursor() as cursor:
        cursor.executemany(
            "UPDATE players_player SET skeleton = %s, skeleton_as_typed = %s WHERE id = %s",
            [(*skeletons_of(username), player_id.hex) for player_id, username in chosen],
        )


class Migration(migrations.Migration):
    dependencies = [("players", "0004_lookalikes_and_former_names")]
    operations = [migrations.RunPython(fill)]
