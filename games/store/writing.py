from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from django.db import connection, transaction
from msgspec import structs

from core.database import IS_POSTGRESQL
from core.sql import fetch, run
from games.models import Match, Seat
from games.store import columns
from games.store.change import Change
from games.store.codec import dump
from games.store.columns import for_sql
from games.store.snapshot import Snapshot

# Each ends in a WHERE clause, to which `_as_one_statement` adds a condition.
_INSERT_ENTRY = """
    INSERT INTO games_move (match_id, version, kind, seat, player_id, move, events, created_at)
    SELECT %s, %s, %s, %s, %s, %s, %s, %s WHERE true
"""
_INSERT_CARD = """
    INSERT INTO games_card (match_id, number, version, card, seat, role, game)
    SELECT %s, %s, %s, %s, %s, %s, %s WHERE true
"""
_START_GAME = """
    INSERT INTO games_game (match_id, number, start_version, start_state)
    SELECT %s, %s, %s, %s WHERE true
"""
_END_GAME = "UPDATE games_game SET end_version = %s, score = %s WHERE match_id = %s AND number = %s"
_UPDATE_SEAT = """
    UPDATE games_seat SET kind = %s, player_id = %s, accepted = %s, departure = %s,
        departure_version = %s, memory = %s
    WHERE match_id = %s AND number = %s
"""
_CLOSE_SEATS = "UPDATE games_seat SET is_over = true WHERE match_id = %s"
# Longer changes are rarer and more varied, and not worth a prepared statement each.
MOST_IN_ONE_STATEMENT = 8

Statement = tuple[str, tuple[Any, ...]]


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
    """Store a change whole. Return False, having stored nothing, if another got there first."""
    update, history = _update(change), list(_history(change))
    if IS_POSTGRESQL and len(history) <= MOST_IN_ONE_STATEMENT and not _writes_a_row_twice(change):
        sql = _as_one_statement(update[0], *(sql for sql, _ in history))
        return bool(fetch(sql, [value for _, row in (update, *history) for value in row]))
    with transaction.atomic(savepoint=False):
        if not fetch(f"{update[0]} RETURNING 1", update[1]):
            return False
        for sql, row in history:
            run(sql, row)
    return True


def _writes_a_row_twice(change: Change) -> bool:
    """The parts of one statement do not see each other's work, so such a change cannot be one."""
    started = {state.game for _, state in change.games_started}
    return change.match.is_over or any(game in started for _, game, _ in change.games_ended)


@lru_cache(maxsize=256)
def _as_one_statement(update: str, *history: str) -> str:
    """One round trip, and its own transaction. The history is written only if the update is."""
    parts = (f"_{n} AS ({sql} AND EXISTS (TABLE won))" for n, sql in enumerate(history))
    return f"WITH won AS ({update} RETURNING 1), {', '.join(parts)} TABLE won"


def _update(change: Change) -> Statement:
    values = columns.changed(change.before, change.match)
    sql = _update_of(*values)
    return sql, (*values.values(), change.match.id.hex, change.before.version)


@lru_cache(maxsize=256)
def _update_of(*names: str) -> str:
    assignments = ", ".join(f"{name} = %s" for name in names)
    return f"UPDATE games_match SET {assignments} WHERE id = %s AND version = %s"


def _match_row(match: Snapshot) -> Match:
    fields = structs.asdict(match)
    del fields["seats"]
    as_json = {name: dump(fields[name]) for name in columns.JSON}
    return Match(to_move=match.to_move, due_at=match.deadline, **fields | as_json)


def _seat_rows(match: Snapshot) -> Iterator[Seat]:
    for seat in match.seats:
        fields = structs.asdict(seat)
        player = fields.pop("player")
        yield Seat(
            match_id=match.id,
            player_id=player and player.id,
            created_at=match.created_at,
            is_over=match.is_over,
            **fields,
        )


def _history(change: Change) -> Iterator[Statement]:
    match_id = change.match.id.hex
    for entry, actor in zip(change.entries, change.actors, strict=True):
        who = (entry.seat, for_sql(actor))
        what = (dump(entry.move), dump(entry.events), for_sql(entry.created_at))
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
    if change.match.is_over:
        yield _CLOSE_SEATS, (match_id,)
