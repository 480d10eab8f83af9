"""Who may take other people's history away, and the note that they did."""

from uuid import UUID

from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType

from games.models import Match

EXPORT_PERMISSION = "games.export_history"


def log_export(*, admin: UUID, what: str, details: str) -> None:
    """One entry for the lot, as there may be a hundred thousand matches."""
    LogEntry.objects.create(
        user_id=admin,
        content_type=ContentType.objects.get_for_model(Match),
        object_repr=what,
        action_flag=CHANGE,
        change_message=f"Export: {details}",
    )
