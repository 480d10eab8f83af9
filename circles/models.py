import uuid

from django.db import models
from django.utils import timezone

LONGEST_NAME = 60


class Circle(models.Model):
    """Its people are `games.models.Member`, as seats refer to them."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    name = models.CharField(max_length=LONGEST_NAME)
    invite_code = models.CharField(max_length=8, unique=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ("view",)

    def __str__(self) -> str:
        return self.name
