from datetime import datetime
from typing import Annotated, Any, Literal
from uuid import UUID

from msgspec import UNSET, Meta, Struct, structs, to_builtins

from games.models.match import Status
from games.perspective import SeatView, seats_view
from games.rulesets.cards import hash_of_seed
from games.rulesets.protocol import Options, Table
from games.rulesets.results import Result
from games.store.snapshot import Entry, Snapshot


class Record(Struct):
    """All that it takes to replay a match, and all that the replay should give."""

    format: Literal[1]
    id: UUID
    ruleset: str
    options: Options
    seed: str
    seed_hash: str
    deal: Annotated[dict[str, Any] | None, Meta(description="The sandbox deal, if there was one.")]
    seats: list[SeatView]
    status: Status
    result: Result | None
    table: Table | None
    created_at: datetime
    finished_at: datetime | None
    moves: list[Entry]


def record_of(match: Snapshot, entries: list[Entry]) -> Record:
    assert match.is_over, "A record holds the seed."
    return Record(
        format=1,
        id=match.id,
        ruleset=match.ruleset,
        options=match.options,
        seed=match.seed,
        seed_hash=hash_of_seed(match.seed),
        deal=to_builtins(match.deal),
        seats=[_as_recorded(seat) for seat in seats_view(match, names_invited=False)],
        status=match.status,
        result=match.result,
        table=match.rules.view(match.state, None) if match.state else None,
        created_at=match.created_at,
        finished_at=match.finished_at,
        moves=entries,
    )


def _as_recorded(seat: SeatView) -> SeatView:
    """Ratings move on, and a record stays the same. A seat that nobody accepted was still open."""
    kind = seat.kind if seat.accepted else "open"
    return structs.replace(seat, rating=None, member=UNSET, is_lent=UNSET, kind=kind)
