import uuid

from django.db import models
from django.utils import timezone

from games.models import Member

LONGEST_NAME = 60
MOST_MEMBERS = 500
CLAIM_CODE_LENGTH = 12  # Never that of an invite code, so that one field takes either.


class Circle(models.Model):
    """Its people are `games.models.Member`, as seats refer to them."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    name = models.CharField(max_length=LONGEST_NAME)
    invite_code = models.CharField(max_length=8, unique=True)
    created_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True)  # By an admin. It then has only former members.
    idempotency_key = models.CharField(max_length=64, null=True)  # Hashed with its maker's id.
    request_digest = models.CharField(max_length=64, null=True)

    class Meta:
        default_permissions = ("view",)
        permissions = [("close_circle", "Can close circles")]

    def __str__(self) -> str:
        # The admin's log keeps this for good, and a circle's name is often a family's.
        return f"Circle {self.id.hex[:8]}"


class Claim(models.Model):
    """A keeper's link, by which an account becomes a member who is already there."""

    member = models.OneToOneField(Member, models.CASCADE, primary_key=True, related_name="+")
    code = models.CharField(max_length=CLAIM_CODE_LENGTH, unique=True)
    expires_at = models.DateTimeField()
    # The row stays, so that this account can repeat its request.
    used_by = models.UUIDField(null=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"A link to {self.member_id}"


class DeletedCircle(models.Model):
    """One whose members, now nameless, are there until its record has been cleared away."""

    id = models.UUIDField(primary_key=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"What is left of circle {self.id}"
