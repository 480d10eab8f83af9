from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db import connection
from msgspec import structs

from games.models import Match, Seat
from games.store.change import Change
from games.store.codec import dump
from games.store.snapshot import Snapshot

_UPDATE_PLAY = """
    UPDATE games_match SET version = %s, state = %s, to_move = %s, deadline = %s, move_count = %s,
        card_count = %s {}
    WHERE id = %s AND version = %s
"""
_UPDATE_ONLY_PLAY = _UPDATE_PLAY.format("")
_UPDATE_ALL = _UPDATE_PLAY.format(
    ", status = %s, result = %s, rated = %s, voided = %s, rematch_id = %s, due_at = %s,"
    " started_at = %s, finished_at = %s"
)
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
    row = _match_row(match)
    if idempotency:
        row.idempotency_key, row.request_digest = idempotency
    row.save(force_insert=True)
    Seat.objects.bulk_create(_seat_rows(match))


def insert_played(changes: Sequence[Change]) -> None:
    """Store, in bulk, new matches that have been played in memory from version 0."""
    Match.objects.bulk_create(_match_row(change.match) for change in changes)
    Seat.objects.bulk_create(row for change in changes for row in _seat_rows(change.match))
    rows: dict[str, list[tuple[Any, ...]]] = defaultdict(list)
    for change in changes:
        for sql, row in _history(change):
            rows[sql].append(row)
    with connection.cursor() as cursor:
        for sql in (_INSERT_ENTRY, _INSERT_CARD, _START_GAME, _END_GAME):
            cursor.executemany(sql, rows[sql])


def save(change: Change) -> bool:
    """Within a transaction, store a change. Return False if another got there first."""
    statements = list(_history(change))
    with connection.cursor() as cursor:
        cursor.execute(*_update(change))
        if cursor.rowcount == 0:
            return False
        for sql, row in statements:
            cursor.execute(sql, row)
    return True


def _update(change: Change) -> tuple[str, tuple[Any, ...]]:
    match, deadline = change.match, _time(change.match.deadline)
    play = (match.version, dump(match.state), match.to_move, deadline)
    counts, where = (match.move_count, match.card_count), (match.id.hex, change.base_version)
    if match.status == change.base_status == "active":
        return _UPDATE_ONLY_PLAY, (*play, *counts, *where)
    outcome = (match.status, dump(match.result), match.rated, match.voided, _id(match.rematch_id))
    times = (deadline, _time(match.started_at), _time(match.finished_at))
    return _UPDATE_ALL, (*play, *counts, *outcome, *times, *where)


def _match_row(match: Snapshot) -> Match:
    fields = structs.asdict(match)
    del fields["seats"]
    as_json = {name: dump(fields[name]) for name in ("options", "deal", "state", "result")}
    return Match(to_move=match.to_move, due_at=match.deadline, **fields | as_json)


def _seat_rows(match: Snapshot) -> Iterator[Seat]:
    for seat in match.seats:
        fields = structs.asdict(seat)
        player = fields.pop("player")
        yield Seat(
            match_id=match.id, player_id=player and player.id, created_at=match.created_at, **fields
        )


def _history(change: Change) -> Iterator[tuple[str, tuple[Any, ...]]]:
    match_id = change.match.id.hex
    for entry, actor in zip(change.entries, change.actors, strict=True):
        who = (entry.seat, _id(actor))
        what = (dump(entry.move), dump(entry.events), _time(entry.created_at))
        yield _INSERT_ENTRY, (match_id, entry.version, entry.kind, *who, *what)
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
