from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db import connection, transaction

from games.models import Match, Seat
from games.store.change import Change
from games.store.codec import dump
from games.store.snapshot import Snapshot

_UPDATE_MATCH = """
    UPDATE games_match SET version = %s, status = %s, state = %s, to_move = %s, deadline = %s,
        move_count = %s, card_count = %s, result = %s, voided = %s, rematch_id = %s,
        started_at = %s, finished_at = %s, rated = %s
    WHERE id = %s AND version = %s
"""
_INSERT_ENTRY = """
    INSERT INTO games_move (match_id, version, kind, seat, player_id, move, events, created_at)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s)
"""
_INSERT_CARD = """
    INSERT INTO games_card (match_id, number, version, card, seat, role, game)
    VALUES (%s, %s, %s, %s, %s, %s, %s)
"""
_START_GAME = """
    INSERT INTO games_game (match_id, number, start_version, start_state) VALUES (%s, %s, %s, %s)
"""
_END_GAME = "UPDATE games_game SET end_version = %s, score = %s WHERE match_id = %s AND number = %s"
_UPDATE_SEAT = """
    UPDATE games_seat SET kind = %s, player_id = %s, accepted = %s, departure = %s,
        departure_version = %s, memory = %s
    WHERE match_id = %s AND number = %s
"""


class Idempotency(NamedTuple):
    """What lets a repeated request find the match that it created."""

    key: str
    request_digest: str


def insert(match: Snapshot, idempotency: Idempotency | None) -> None:
    """Store a new match at version 0. Call it within a transaction."""
    Match.objects.create(
        id=match.id,
        creator_id=match.creator_id,
        ruleset=match.ruleset,
        options=dump(match.options) or "",
        visibility=match.visibility,
        rated=match.rated,
        sandbox=match.sandbox,
        turn_seconds=match.turn_seconds,
        invite_code=match.invite_code,
        quick=match.quick,
        idempotency_key=idempotency.key if idempotency else None,
        request_digest=idempotency.request_digest if idempotency else None,
        seed=match.seed,
        deal=dump(match.deal),
        deadline=match.deadline,
        created_at=match.created_at,
    )
    Seat.objects.bulk_create(
        Seat(
            match_id=match.id,
            number=seat.number,
            kind=seat.kind,
            player_id=seat.player.id if seat.player else None,
            accepted=seat.accepted,
        )
        for seat in match.seats
    )


def save(change: Change) -> bool:
    """Store a change whole. Return False, having stored nothing, if another got there first."""
    match = change.match
    values = (
        *(match.version, match.status, dump(match.state), match.to_move, _time(match.deadline)),
        *(match.move_count, match.card_count, dump(match.result), match.voided),
        *(_id(match.rematch_id), _time(match.started_at), _time(match.finished_at)),
        *(match.rated, match.id.hex, change.base_version),
    )
    statements = list(_history(change))
    with transaction.atomic(savepoint=False), connection.cursor() as cursor:
        cursor.execute(_UPDATE_MATCH, values)
        if cursor.rowcount == 0:
            return False
        for sql, row in statements:
            cursor.execute(sql, row)
    return True


def _history(change: Change) -> Iterator[tuple[str, tuple[Any, ...]]]:
    match_id, now = change.match.id.hex, _time(change.now)
    for entry, actor in zip(change.entries, change.actors, strict=True):
        who = (entry.seat, _id(actor))
        what = (dump(entry.move), dump(entry.events))
        yield _INSERT_ENTRY, (match_id, entry.version, entry.kind, *who, *what, now)
    first = change.match.card_count - len(change.cards) + 1
    for number, (version, shown) in enumerate(change.cards, start=first):
        card = (shown.card, shown.seat, shown.role, shown.game)
        yield _INSERT_CARD, (match_id, number, version, *card)
    for version, state in change.games_started:
        yield _START_GAME, (match_id, state.game, version, dump(state))
    for version, game, score in change.games_ended:
        yield _END_GAME, (version, dump(score), match_id, game)
    for seat in change.seats.values():
        holder = (seat.kind, seat.player and seat.player.id.hex, seat.accepted)
        departure = (seat.departure, seat.departure_version)
        yield _UPDATE_SEAT, (*holder, *departure, seat.memory, match_id, seat.number)


def _id(value: UUID | None) -> str | None:
    return value.hex if value else None


def _time(value: datetime | None) -> Any:
    return value and connection.ops.adapt_datetimefield_value(value)
