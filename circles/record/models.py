"""Laid out so that reading any period takes a few look-ups for each member, and no adding up."""

from django.db import models

from core.models import choices_of
from games.models import Match, Member
from games.rulesets.results import Outcome


class MemberResult(models.Model):
    """How one member did in one match that counts, and where that left them in its game."""

    match = models.ForeignKey(Match, models.PROTECT, related_name="+", db_index=False)
    # With a constraint, a match's last move would fail if its circle went at that moment.
    member = models.ForeignKey(
        Member, models.CASCADE, related_name="+", db_index=False, db_constraint=False
    )
    ruleset = models.CharField(max_length=20)
    finished_at = models.DateTimeField()
    side = models.PositiveSmallIntegerField()
    outcome = models.CharField(max_length=5, choices=choices_of(Outcome))
    # The winning run that this match continues, if it does.
    run = models.PositiveIntegerField()
    run_began_at = models.DateTimeField(null=True)
    tally = models.TextField()
    # Of this tally and all earlier ones. Those of a period are the difference between two rows.
    sums = models.TextField()

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(
                name="result_in_order", fields=["member", "ruleset", "finished_at", "match"]
            )
        ]
        constraints = [models.UniqueConstraint(name="result_once", fields=["match", "member"])]

    def __str__(self) -> str:
        return f"{self.member_id} in {self.match_id}"


class Feat(models.Model):
    """One member's try at one record, in one match. Any may be the best of some period."""

    circle = models.UUIDField()
    ruleset = models.CharField(max_length=20)
    name = models.CharField(max_length=40)
    # The value, negated where the most is best, so that the best comes first in an index.
    rank = models.IntegerField()
    finished_at = models.DateTimeField()
    member = models.ForeignKey(
        Member, models.CASCADE, related_name="+", db_index=False, db_constraint=False
    )
    match = models.UUIDField()
    # For a winning run, when its first match finished. For any other, `finished_at`.
    began_at = models.DateTimeField()

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(
                name="feat_in_circle",
                fields=["circle", "ruleset", "name", "rank", "finished_at", "member", "began_at"],
            ),
            models.Index(
                name="feat_of_member", fields=["member", "ruleset", "name", "rank", "finished_at"]
            ),
        ]

    def __str__(self) -> str:
        return f"{self.name} in {self.match}"
