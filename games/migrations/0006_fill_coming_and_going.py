"""Fill the new columns from the log. No statistic or rating changes until `rebuild_stats`."""

import json
from hashlib import sha256

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

OF_MATCH = "FROM games_move e WHERE e.match_id = games_match.id"

FROM_THE_LOG = [
    f"""UPDATE games_match SET
        changed_at = coalesce((SELECT created_at {OF_MATCH} AND e.version = games_match.version), created_at),
        seats_moved = (
            SELECT coalesce(sum(DISTINCT 1 << e.seat), 0) {OF_MATCH}
            AND e.kind = 'move' AND e.player_id IS NOT NULL
        )""",
    f"""UPDATE games_match SET abandoned_because = (
        SELECT CASE
            WHEN e.player_id IS NULL AND started_at IS NULL THEN 'lapsed'
            WHEN e.player_id IS NULL THEN 'move_limit'
            WHEN e.player_id = creator_id AND started_at IS NULL THEN 'cancelled'
            ELSE 'admin' END
        {OF_MATCH} AND e.kind = 'abandon'
    ) WHERE status = 'abandoned'""",
    """UPDATE games_match SET quick = false
        WHERE quick AND id IN (SELECT match_id FROM games_seat WHERE kind = 'bot')""",
    f"""UPDATE games_match SET
        counted_at = finished_at,
        discounted_at = (SELECT created_at {OF_MATCH} AND e.kind = 'void')
    WHERE rated AND status = 'finished'""",
    """UPDATE games_match SET rating_bar = 'unplayed' WHERE rated AND status = 'active' AND EXISTS (
        SELECT 1 FROM games_seat s WHERE s.match_id = games_match.id
        AND departure IS NOT NULL AND (seats_moved >> s.number) & 1 = 0
    )""",
    # They were kept, emptied, only to use up the day's cap.
    "DELETE FROM games_ratingchange WHERE match_id IN (SELECT id FROM games_match WHERE voided)",
]


def fill_rating_outcomes(apps: StateApps, editor: BaseDatabaseSchemaEditor) -> None:
    """Also make the day's cap one for each game."""
    matches, changes = (apps.get_model("games", name).objects for name in ("Match", "RatingChange"))
    seats = apps.get_model("games", "Seat").objects
    rated = matches.filter(rated=True, status="finished").values_list(
        "id", "ruleset", "finished_at"
    )
    for match_id, ruleset, finished_at in list(rated):
        own = changes.filter(match=match_id)
        moved = {
            player: 20 * (mu - 3 * sigma)
            for player, mu, sigma in own.values_list("player", "mu", "sigma")
        }
        outcome: dict[str, object] = {"rating_bar": "daily_cap"}
        if moved:
            players = list(
                seats.filter(match=match_id).order_by("number").values_list("player", flat=True)
            )
            outcome = {
                "rating_changes": json.dumps([round(moved[player], 2) for player in players])
            }
            company = " ".join(sorted(player.hex for player in players))
            own.update(
                occasion=sha256(f"{finished_at.date()} {ruleset} {company}".encode()).hexdigest()
            )
        matches.filter(id=match_id, voided=False).update(**outcome)


class Migration(migrations.Migration):
    dependencies = [("games", "0005_coming_and_going")]
    operations = [*map(migrations.RunSQL, FROM_THE_LOG), migrations.RunPython(fill_rating_outcomes)]
