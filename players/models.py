import unicodedata
import uuid
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q
from django.utils import timezone

from players import names

NAME_TAKEN = "This username is taken."


class PlayerManager(BaseUserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.get(username_key=names.key_of(username or ""))

    def create_superuser(self, username: str, password: str | None = None) -> "Player":
        player = self.model(username=names.tidy(username), is_staff=True, is_superuser=True)
        player.set_password(password)
        player.save()
        return player


class Player(AbstractBaseUser, PermissionsMixin):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    username = models.CharField(
        max_length=names.MAX_LENGTH,
        unique=True,
        validators=[names.validate],
        error_messages={"unique": NAME_TAKEN},
    )
    username_key = models.TextField(unique=True, editable=False)
    email = models.EmailField(blank=True)
    is_guest = models.BooleanField("guest", default=False)
    is_staff = models.BooleanField("staff", default=False, help_text="May sign in to the admin.")
    is_active = models.BooleanField("active", default=True, help_text="May sign in and play.")
    joined_at = models.DateTimeField(default=timezone.now, db_index=True)
    # A deleted player's row stays, emptied, so that opponents' matches keep all their seats.
    deleted_at = models.DateTimeField(null=True, blank=True)

    objects: ClassVar[PlayerManager] = PlayerManager()

    USERNAME_FIELD = "username"

    class Meta:
        permissions = [("ban_player", "Can ban players")]
        constraints = [
            models.CheckConstraint(
                name="player_deleted_is_erased",
                condition=Q(deleted_at=None) | Q(is_active=False, email=""),
            )
        ]

    def save(self, **options: Any) -> None:
        self.username_key = names.key_of(self.username)
        super().save(**options)

    def clean(self) -> None:
        super().clean()
        namesakes = Player.objects.filter(username_key=names.key_of(self.username or ""))
        if namesakes.exclude(pk=self.pk).exists():
            raise ValidationError({"username": ValidationError(NAME_TAKEN, code="unique")})

    # Keyboards differ in how they encode the same accented letter.
    def set_password(self, raw_password: str | None) -> None:
        super().set_password(raw_password and unicodedata.normalize("NFKC", raw_password))

    def check_password(self, raw_password: str | None) -> bool:
        return super().check_password(raw_password and unicodedata.normalize("NFKC", raw_password))


class Token(models.Model):
    """One signed-in device. Only a hash is kept, so a copy of the database signs nobody in."""

    digest = models.CharField(max_length=64, primary_key=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"A token of {self.player_id}"
