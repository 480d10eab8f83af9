"""Who may watch a competition's matches."""

from uuid import UUID

from django.db.models import Q

from games.models import Audience

NO_SUCH_COMPETITION = "No competition that you may see has this id."


def is_in_audience(competition: UUID, viewer: UUID) -> bool:
    return Audience.objects.filter(
        Q(player=viewer) | Q(player=None), competition=competition
    ).exists()
