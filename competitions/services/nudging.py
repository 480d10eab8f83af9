"""Noting that a competition has something to act on. These run within others' transactions."""

from collections.abc import Iterable, Sequence
from uuid import UUID

from competitions.models import UNDER_WAY, Nudge
from competitions.selectors import competitions_of
from games.store.snapshot import Snapshot


def for_matches(matches: Sequence[Snapshot]) -> None:
    _nudge({match.competition for match in matches if match.competition})


def for_account(player: UUID) -> None:
    _nudge(competitions_of(player).filter(status__in=UNDER_WAY).values_list("id", flat=True))


def _nudge(competitions: Iterable[UUID]) -> None:
    Nudge.objects.bulk_create(Nudge(competition_id=each) for each in competitions)
