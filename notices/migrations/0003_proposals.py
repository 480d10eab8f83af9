"""Notices of proposals, and of a turn once its pause is over."""

from django.db import migrations, models
from django.db.models import Q

OF_A_MATCH = ("turn", "invitation", "deadline", "finished", "proposal")
TYPES = (*OF_A_MATCH, "competition", "confirmation", "reset")
IS_OF_A_MATCH, HAS_NO_MATCH = Q(type__in=OF_A_MATCH), Q(match__isnull=True)


class Migration(migrations.Migration):
    dependencies = [("notices", "0002_competitions_and_account_letters")]

    operations = [
        migrations.RemoveConstraint("notice", "notice_once"),
        migrations.RemoveConstraint("notice", "notice_type"),
        migrations.RemoveConstraint("notice", "notice_match"),
        migrations.AddField("notice", "occasion", models.BigIntegerField(default=0, db_default=0)),
        migrations.AlterField(
            "notice",
            "type",
            models.CharField(max_length=12, choices=[(each, each) for each in TYPES]),
        ),
        migrations.AddConstraint(
            "notice",
            models.UniqueConstraint(
                name="notice_once", fields=["match", "player", "type", "turn", "occasion"]
            ),
        ),
        migrations.AddConstraint(
            "notice", models.CheckConstraint(name="notice_type", condition=Q(type__in=TYPES))
        ),
        migrations.AddConstraint(
            "notice",
            models.CheckConstraint(
                name="notice_match",
                condition=(IS_OF_A_MATCH & ~HAS_NO_MATCH) | (~IS_OF_A_MATCH & HAS_NO_MATCH),
            ),
        ),
    ]
