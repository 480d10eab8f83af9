"""What waits for a player."""

from datetime import UTC, datetime
from typing import Annotated, Any
from uuid import UUID

import msgspec
from django.db.models import Exists, OuterRef, Q, QuerySet, Value
from django.db.models.functions import Coalesce
from msgspec import Meta, Struct

from games.models import Seat
from games.needs import IS_ASKED, NEED, TO_ANSWER, TO_MOVE, NeedKind
from games.store.snapshot import Proposal

_NO_DEADLINE = datetime(9000, 1, 1, tzinfo=UTC)
_PROPOSAL = msgspec.json.Decoder(Proposal)


class Need(Struct):
    """Something that waits for you."""

    match: UUID
    ruleset: str
    needs: Annotated[
        NeedKind,
        Meta(description="`answer` is an invitation or a rematch: `join/` it, or `leave/`."),
    ]
    deadline: datetime | None
    players: Annotated[list[str], Meta(description="The people in the match, you too, by seat.")]
    proposal: Annotated[Proposal | None, Meta(description="If one waits for your answer.")]
    paused_until: datetime | None


def needs_of(*, player: UUID) -> QuerySet[Seat, Any]:
    """`due` is the deadline, or for a match without one a time that sorts last."""
    own = Seat.objects.filter(player=player, is_over=False)
    # A device with several seats is listed once.
    same_match = own.filter(match=OuterRef("match"))
    is_first = ~Q(Exists(same_match.filter(number__lt=OuterRef("number"), departure=None)))
    is_only_asked = IS_ASKED & ~Q(Exists(same_match.filter(TO_MOVE)))
    waiting = own.filter(TO_MOVE | ((TO_ANSWER | is_only_asked) & is_first))
    due = Coalesce("match__deadline", Value(_NO_DEADLINE))
    return waiting.values(
        "match_id",
        "match__ruleset",
        "match__deadline",
        "match__proposal",
        "match__paused_until",
        needs=NEED,
        due=due,
        is_asked=IS_ASKED,
    )


def need_views(rows: list[dict[str, Any]]) -> list[Need]:
    names: dict[UUID, list[str]] = {row["match_id"]: [] for row in rows}
    seated = Seat.objects.filter(match__in=names, player__isnull=False).order_by("number")
    for match_id, username in seated.values_list("match", "player__username"):
        if username not in names[match_id]:
            names[match_id].append(username)
    return [
        Need(
            match=row["match_id"],
            ruleset=row["match__ruleset"],
            needs=row["needs"],
            deadline=row["match__deadline"],
            players=names[row["match_id"]],
            proposal=_PROPOSAL.decode(row["match__proposal"]) if row["is_asked"] else None,
            paused_until=row["match__paused_until"],
        )
        for row in rows
    ]
