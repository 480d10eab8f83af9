"""Opening a match."""

import secrets
from collections.abc import Sequence
from typing import Literal
from uuid import uuid4

from django.utils import timezone
from msgspec import UNSET, UnsetType

from games.models.match import Visibility
from games.rules.protocol import AnyRuleset, BadSetup, Deal, Options
from games.services import invite_codes
from games.services.changing import change_match
from games.store import writing
from games.store.snapshot import SeatSnapshot, Snapshot
from players.problems import Fault, Invalid
from players.profiles import PlayerView
from players.services import holding_account

SeatRequest = Literal["me", "open", "bot", "easy_bot"]

DEFAULT_TURN_SECONDS = 3 * 24 * 60 * 60


def create_match(
    *,
    creator: PlayerView,
    rules: AnyRuleset,
    options: Options,
    seats: Sequence[SeatRequest],
    visibility: Visibility = "private",
    rated: bool = False,
    turn_seconds: int | UnsetType | None = UNSET,
    sandbox: bool = False,
    seed: str | None = None,
    deal: Deal | None = None,
) -> Snapshot:
    try:
        options = rules.set_up(options, len(seats), deal)
    except BadSetup as error:
        raise Invalid(Fault(error.field, str(error))) from None
    if "me" not in seats:
        raise Invalid(Fault("seats", "Take a seat yourself: at least one must be `me`."))
    if rated:
        _check_ratable(creator, seats, sandbox)
    if turn_seconds is UNSET:
        turn_seconds = DEFAULT_TURN_SECONDS if "open" in seats else None

    match = Snapshot(
        id=uuid4(),
        creator_id=creator.id,
        rules=rules,
        options=options,
        visibility=visibility,
        rated=rated,
        sandbox=sandbox,
        turn_seconds=turn_seconds,
        invite_code=invite_codes.unused() if "open" in seats else None,
        seed=secrets.token_hex(16) if seed is None else seed,
        deal=deal,
        created_at=timezone.now(),
        seats=[_seat(number, asked, creator) for number, asked in enumerate(seats)],
    )
    with holding_account(creator.id):
        writing.insert(match)
        # Nothing to do but what follows by itself: the start, if no seat is open.
        return change_match(match, lambda change: None).match


def _seat(number: int, asked: SeatRequest, creator: PlayerView) -> SeatSnapshot:
    if asked == "me":
        return SeatSnapshot(number, "player", creator, accepted=True)
    return SeatSnapshot(number, asked, None, accepted=asked != "open")


def _check_ratable(creator: PlayerView, seats: Sequence[SeatRequest], sandbox: bool) -> None:
    if creator.is_guest:
        reason = "Guests cannot play rated matches. Set a username and password first."
    elif sandbox:
        reason = "A sandbox match cannot be rated."
    elif seats.count("open") != len(seats) - 1:
        reason = "A rated match has a different person in each seat: one `me`, the rest `open`."
    else:
        return
    raise Invalid(Fault("rated", reason))
