"""Changes as rows. Any number take one statement for each table, or one in all."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.db import transaction
from msgspec import structs

from core.database import IS_POSTGRESQL
from core.sql import Row, Statement, fetch, for_sql, inserting, run, updating
from games.models import Aside, Card, Game, Match, Move, Seat
from games.store import columns, reading
from games.store.change import Change
from games.store.codec import dump
from games.store.snapshot import SeatSnapshot, Snapshot

_UNLESS_LOCKED = (
    " AND EXISTS (SELECT FROM games_match WHERE id = c.id FOR NO KEY UPDATE SKIP LOCKED)"
)
_FOR_NOTICES = ", unnoticed_since = coalesce(t.unnoticed_since, c.changed_at)"
ASIDES_KEPT = 1000


class Idempotency(NamedTuple):
    """What lets a repeated request find the match that it created."""

    key: str
    request_digest: str


def insert(
    changes: Sequence[Change], idempotency: Idempotency | None = None, *, with_notices: bool = True
) -> None:
    """Store new matches with all that has happened in them. Call it within a transaction."""
    key, digest = idempotency or (None, None)
    repeating = {"idempotency_key": key, "request_digest": digest}
    matches = [change.match for change in changes]
    rows = [columns.values_of(match, columns.WRITTEN) | repeating for match in matches]
    for row in rows:
        row["unnoticed_since"] = row["changed_at"] if with_notices else None
        row["counted_at"] = row["finished_at"] if row["rated"] else None
    seats = [
        _seat_row(match, seat) | {"created_at": for_sql(match.created_at), "name": seat.name}
        for match in matches
        for seat in match.seats
    ]
    for statement in (*inserting(Match, rows), *inserting(Seat, seats), *_history(changes)):
        run(*statement)


def save(changes: Sequence[Change], *, wait: bool) -> list[Change]:
    """Store changes to different matches, each whole. Return those that nothing had overtaken."""
    changed = {name for change in changes for name in columns.changed(change.before, change.match)}
    names = ["id", *sorted(changed | {"changed_at"})]
    rows = [
        columns.values_of(change.match, names)
        # A handover changes the seats with no entry, and moves `changed_at` instead.
        | {
            "was_version": change.before.version,
            "was_asides": change.before.asides,
            "was_changed_at": for_sql(change.before.changed_at),
        }
        for change in changes
    ]
    unchanged = "id", "was_version", "was_asides", "was_changed_at"
    updates = updating(Match, rows, by=unchanged, also=_FOR_NOTICES)
    if assumed := {change.match.id: change.assumes for change in changes if change.assumes}:
        query, more = reading.mistaken(assumed)
        # On `t`, PostgreSQL would price the subquery into each look-up, and read every match.
        updates = (
            Statement(f"{sql} AND c.id NOT IN ({query})", [*values, *more])
            for sql, values in updates
        )
    if IS_POSTGRESQL:
        return _among(changes, fetch(*_as_one_statement(next(updates), changes, wait)))
    with transaction.atomic(savepoint=False):
        won = [row for sql, values in updates for row in fetch(f"{sql} RETURNING id", values)]
        stored = _among(changes, won)
        for statement in (*_history(stored), *_seats(stored)):
            run(*statement)
        for change in stored:
            if change.has_aside:
                latest = Aside.objects.create(match=change.match.id)
                Aside.objects.filter(id__lte=latest.id - ASIDES_KEPT).delete()
    return stored


def _as_one_statement(update: Statement, changes: Sequence[Change], wait: bool) -> Statement:
    """One round trip, and its own transaction. A match's history is written only if its row is."""
    rest = [*_history(changes), *_seats(changes)]
    won = f"{update.sql}{'' if wait else _UNLESS_LOCKED} RETURNING t.id"
    parts = (f", _{n} AS ({sql} AND c.match_id IN (TABLE won))" for n, (sql, _) in enumerate(rest))
    return Statement(
        f"WITH won AS ({won}){''.join(parts)} SELECT replace(id::text, '-', '') FROM won",
        [value for _, values in (update, *rest) for value in values],
    )


def _among(changes: Sequence[Change], won: list[tuple[str]]) -> list[Change]:
    ids = {match_id for (match_id,) in won}
    return [change for change in changes if change.match.id.hex in ids]


def _history(changes: Sequence[Change]) -> Iterator[Statement]:
    entries: list[Row] = []
    cards: list[Row] = []
    games: list[Row] = []
    for change in changes:
        match_id = change.match.id.hex
        entries += _entry_rows(match_id, change)
        cards += _card_rows(match_id, change)
        if change.games_started or change.games_ended:
            games += _game_rows(match_id, change)
    if any("paused_until" in row for row in entries):
        entries = [row | {"paused_until": row.get("paused_until")} for row in entries]
    yield from inserting(Move, entries)
    yield from inserting(Card, cards)
    if not games:
        return
    yield from inserting(Game, [row for row in games if "start_state" in row])
    ended = [row for row in games if "start_state" not in row]
    yield from updating(Game, ended, by=("match_id", "number"))


def _seats(changes: Sequence[Change]) -> Iterator[Statement]:
    rows = [
        _seat_row(change.match, seat)
        for change in changes
        for seat in (change.match.seats if change.ends_match else change.seats.values())
    ]
    return updating(Seat, rows, by=("match_id", "number"))


def _entry_rows(match_id: str, change: Change) -> Iterator[Row]:
    for entry, actor in zip(change.entries, change.actors, strict=True):
        row = {
            "match_id": match_id,
            "version": entry.version,
            "kind": entry.kind,
            "seat": entry.seat,
            "player_id": for_sql(actor),
            "move": dump(entry.move),
            "events": dump(entry.events),
            "created_at": for_sql(entry.created_at),
        }
        yield row | {"paused_until": for_sql(entry.paused_until)} if entry.paused_until else row


def _card_rows(match_id: str, change: Change) -> Iterator[Row]:
    for number, (version, shown) in enumerate(change.cards, start=change.before.card_count + 1):
        yield {"match_id": match_id, "number": number, "version": version, **structs.asdict(shown)}


def _game_rows(match_id: str, change: Change) -> Iterator[Row]:
    """A game that both starts and ends here is one row, as one statement cannot write it twice."""
    rows: dict[int, Row] = {
        state.game: {
            "start_version": version,
            "start_state": dump(state),
            "end_version": None,
            "score": None,
        }
        for version, state in change.games_started
    }
    for version, game, score in change.games_ended:
        rows.setdefault(game, {}).update(end_version=version, score=dump(score))
    return ({"match_id": match_id, "number": number, **row} for number, row in rows.items())


def _seat_row(match: Snapshot, seat: SeatSnapshot) -> Row:
    row = structs.asdict(seat)
    player = row.pop("player")
    # A name is only ever inserted, so that no change in flight can bring back an erased one.
    del row["rating"], row["name"], row["member_name"], row["is_in_circle"]
    return row | {
        "match_id": match.id.hex,
        "player_id": player and player.id.hex,
        "member": for_sql(seat.member),
        "is_over": match.is_over,
        "side": match.rules.side_of(seat.number),
        "outcome": match.outcome_for(seat.number),
    }


def save_counting(rows: Sequence[Row]) -> None:
    """Columns of matches, by `id`, that follow from the log and add nothing to it."""
    for_database = [{name: for_sql(value) for name, value in row.items()} for row in rows]
    for statement in updating(Match, for_database, by=("id",)):
        run(*statement)
