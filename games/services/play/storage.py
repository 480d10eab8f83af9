"""What a request adds to the database, and when its player or its address may add no more.

Whoever sends a request pays for all that follows from it, such as the bots' replies. Nobody may
lose on time for a neighbour's use, so the quota of storage does not stop a match that has a clock.
Instead there are quotas of seats in such matches, and of fixtures.
"""

from collections.abc import Sequence
from datetime import timedelta
from math import comb

import msgspec
from django.conf import settings

from core import quotas
from core.quotas import SPENDER, Quota, Spender
from games import limits
from games.store.change import Change
from games.store.snapshot import Snapshot

# Nothing new starts past this part of a quota, which leaves the rest for the matches in play.
PART_FOR_STARTING = 0.9
# A match with a clock is sure of this many entries for each seat, which few matches need.
ENTRIES_FOR_A_SEAT = 750
SLOW_CLOCK, TIME_TO_SPARE = timedelta(days=3), timedelta(days=2)

# The bytes that a row and its indexes take besides its JSON, as measured on both databases.
_MATCH, _SEAT, _ENTRY, _CARD, _GAME, _RESULT_FOR_A_SEAT = 3500, 400, 110, 125, 500, 600
_STAND_INS_TURN, _RECORD_FOR_A_MEMBER = 800, 3000


def require_room(also: Sequence[Quota] = ()) -> None:
    """For starting something."""
    if not (spender := _limited(SPENDER.get())):
        return
    quotas.read_shared(spender, [*also, *limits.STORAGE])
    refusals = [
        quotas.refusal_of(spender, also),
        quotas.refusal_of(spender, limits.STORAGE, PART_FOR_STARTING),
    ]
    if found := [each for each in refusals if each]:
        raise max(found, key=lambda each: int(each.headers["Retry-After"]))


def require_room_for_seats(match: Snapshot) -> None:
    require_room(limits.TIMED_SEATS if _has_timed_seats(match) else ())


def require_room_to_play(change: Change, spender: Spender | None) -> None:
    """Call it before the move is played. It makes no query."""
    if not (spender := _limited(spender)):
        return
    if not (refusal := quotas.refusal_of(spender, limits.STORAGE)):
        return
    match = change.match
    if not (match.turn_seconds and match.deadline):
        raise refusal
    if match.version > ENTRIES_FOR_A_SEAT * len(match.seats):
        # It must wait like a match with no clock, so it first gets a clock that can wait.
        if match.deadline - change.now > TIME_TO_SPARE:
            raise refusal
        match.turn_seconds = max(match.turn_seconds, int(SLOW_CLOCK.total_seconds()))


def spend(amount: float, on: Sequence[Quota] = limits.STORAGE) -> None:
    if spender := _limited(SPENDER.get()):
        for quota in on:
            quota.add(spender, amount)


def pay_for(change: Change, spender: Spender | None, *, is_new: bool = False) -> None:
    """Once it is stored."""
    match = change.match
    # A round may open in anyone's request. Its fixtures were counted when the competition began.
    if not (spender := _limited(spender)) or (is_new and not match.policy.has_host):
        return
    kilobytes = _bytes_of(change, is_new) / 1000
    for quota in limits.STORAGE:
        quota.add(spender, kilobytes)
    if (is_new or change.before.status == "waiting") and _has_timed_seats(match):
        taken = sum(seat.accepted for seat in match.seats) if is_new else 0
        taken += sum(entry.kind == "join" for entry in change.entries)
        for quota in limits.TIMED_SEATS:
            quota.add(spender, taken)


def _limited(spender: Spender | None) -> Spender | None:
    return spender if settings.RATE_LIMITS else None


def _has_timed_seats(match: Snapshot) -> bool:
    return bool(match.turn_seconds) and not match.policy.lapse_is_a_loss


def _bytes_of(change: Change, is_new: bool) -> int:
    match, seats = change.match, len(change.match.seats)
    rows = _ENTRY * len(change.entries) + _CARD * len(change.cards)
    rows += _GAME * len(change.games_started)
    as_json: list[object] = [change.entries, change.games_started, change.games_ended]
    if is_new:
        rows += _MATCH + _SEAT * seats
        # Leaving is never refused, so what bots may then play is paid for now: as each person
        # goes, a turn for everyone who has gone.
        rows += _STAND_INS_TURN * comb(seats, 2)
        as_json += [match.options, match.seed, match.deal, match.state]
    if change.ends_match:
        rows += _RESULT_FOR_A_SEAT * seats
        rows += _RECORD_FOR_A_MEMBER * sum(bool(seat.member) for seat in match.seats)
    return rows + len(msgspec.json.encode(as_json))
