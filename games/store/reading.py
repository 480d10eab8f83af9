from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple
from uuid import UUID

from msgspec import UNSET

from core.database import IS_POSTGRESQL
from core.problems import NotFound
from core.sql import Statement, as_tables, fetch, fetch_for_each
from games.models import Match, Seat
from games.store import codec, columns
from games.store.change import Assumption
from games.store.columns import read_id, read_time
from games.store.snapshot import Entry, RematchSnapshot, Revision, SeatSnapshot, Snapshot
from players.models import Token
from players.profiles import PlayerView
from players.tokens import holder_id

REMOVED = "This match has just been removed."

_SEAT = """
    s.number, s.kind, s.accepted, s.departure, s.departure_version, s.memory, s.name,
    CAST(p.id AS text), p.username, p.is_guest, r.value,
    CAST(s.member AS text), s.is_lent, e.name, i.id IS NOT NULL
"""
# One statement, so that a match and its seats are read at one moment.
_SEATED = """
    JOIN games_seat s ON s.match_id = m.id
    LEFT JOIN players_player p ON p.id = s.player_id
    LEFT JOIN games_rating r
        ON r.player_id = s.player_id AND r.ruleset = m.ruleset AND r.matches > 0
    LEFT JOIN games_member e ON e.id = s.member
    LEFT JOIN games_member i
        ON i.circle = m.circle AND i.player_id = s.player_id AND i.left_at IS NULL
"""
# What a seat shows that can change with no entry.
_LABEL = """
    coalesce(p.username || ' ' || CAST(p.is_guest AS text), '') || ' '
    || coalesce(CAST(r.value AS text), '') || ' ' || coalesce(s.name, e.name, '')
    || CASE WHEN i.id IS NULL THEN ';' ELSE '.' END
"""
_MATCHES = f"""
    SELECT {columns.SELECTED_ONCE}, {_SEAT} FROM games_match m {_SEATED}
    WHERE m.id IN ({{}}) ORDER BY m.id, s.number
"""
_MATCHES_AND_HOLDERS = f"""
    SELECT {columns.SELECTED}, {_SEAT}, {_LABEL}, ({holder_id("c.digest")})
    FROM {{}} CROSS JOIN games_match m {_SEATED}
    WHERE m.id = c.id ORDER BY m.id, s.number
"""
_JOINED = "string_agg(label, '')" if IS_POSTGRESQL else "group_concat(label, '')"
_MISTAKEN = f"""
    SELECT c.id FROM {{}} WHERE ({holder_id("c.digest")}) IS NULL OR c.labels <> (
        SELECT {_JOINED} FROM (
            SELECT {_LABEL} AS label FROM games_match m {_SEATED}
            WHERE m.id = c.id ORDER BY s.number
        ) AS seats
    )
"""
_REMATCHES = """
    SELECT CAST(m.id AS text), m.status, CAST(s.player_id AS text), s.accepted
    FROM games_match m JOIN games_seat s ON s.match_id = m.id AND s.kind = 'player'
    WHERE m.id IN ({})
"""
_REVISIONS = "SELECT CAST(id AS text), version, asides FROM games_match WHERE id IN ({})"
_UNDER_WAY = """
    SELECT CAST(s.player_id AS text), CAST(m.id AS text), m.version, m.asides
    FROM games_seat s JOIN games_match m ON m.id = s.match_id
    WHERE s.player_id IN ({}) AND NOT s.is_over
"""
_ENTRY = "version, kind, seat, move, events, CAST(created_at AS text), CAST(paused_until AS text)"
_ENTRIES = f"""
    SELECT {_ENTRY} FROM games_move
    WHERE match_id = %s AND version > %s AND version <= %s
    ORDER BY version
"""
_LOGS = f"""
    SELECT CAST(match_id AS text), {_ENTRY} FROM games_move
    WHERE match_id IN ({{}}) ORDER BY match_id, version
"""
_CARDS = """
    SELECT number, game, version, seat, card, role FROM games_card
    WHERE match_id = %s AND number > %s AND number <= %s
    ORDER BY number
"""


class Found(NamedTuple):
    """A match, and whose token came with the move for it."""

    match: Snapshot
    holder: UUID | None
    labels: str
    is_held: bool = False  # If so, it is from memory and may be out of date.


def load(match_id: UUID) -> Snapshot | None:
    return load_many([match_id]).get(match_id)


def load_with_holders(asked: Sequence[tuple[UUID, str]]) -> dict[UUID, Found]:
    """For each of these different matches that exists, also find whose token this digest is."""
    keys = [{"id": match_id.hex, "digest": digest} for match_id, digest in asked]
    found = {}
    for table, values in as_tables(keys, Match, Token):
        for _, seats in groupby(fetch(_MATCHES_AND_HOLDERS.format(table), values), itemgetter(0)):
            rows = list(seats)
            match, holder = _snapshot(rows), rows[0][-1]
            labels = "".join([row[-2] for row in rows])
            found[match.id] = Found(match, holder and read_id(holder), labels)
    _add_rematches(each.match for each in found.values())
    return found


def mistaken(assumed: dict[UUID, Assumption]) -> Statement:
    """A query for those of a batch's matches about which the assumption no longer holds."""
    rows = [
        {"id": match_id.hex, "digest": device, "labels": labels}
        for match_id, (device, labels) in assumed.items()
    ]
    ((table, values),) = as_tables(rows, Match, Token)
    return Statement(_MISTAKEN.format(table), values)


def reload(match_id: UUID) -> Snapshot:
    """Load a match that existed a moment ago. Only a prune can have removed it."""
    if match := load(match_id):
        return match
    raise NotFound(REMOVED)


def load_many(match_ids: Sequence[UUID]) -> dict[UUID, Snapshot]:
    rows = fetch_for_each(_MATCHES, [match_id.hex for match_id in match_ids])
    matches = [_snapshot(list(seats)) for _, seats in groupby(rows, itemgetter(0))]
    _add_rematches(matches)
    return {match.id: match for match in matches}


def load_in_order(match_ids: Sequence[UUID]) -> list[Snapshot]:
    found = load_many(match_ids)
    return [found[match_id] for match_id in match_ids if match_id in found]


def revisions_of(match_ids: Iterable[UUID]) -> dict[UUID, Revision]:
    rows = fetch_for_each(_REVISIONS, [match_id.hex for match_id in match_ids])
    return {read_id(match_id): Revision(*revision) for match_id, *revision in rows}


def under_way(players: Sequence[UUID]) -> dict[UUID, dict[UUID, Revision]]:
    """For each player who has any, their matches that are waiting or active."""
    found: dict[UUID, dict[UUID, Revision]] = {}
    for player, match_id, *revision in fetch_for_each(_UNDER_WAY, [each.hex for each in players]):
        found.setdefault(read_id(player), {})[read_id(match_id)] = Revision(*revision)
    return found


def short_lived(players: Sequence[UUID], since: datetime) -> dict[UUID, dict[UUID, datetime]]:
    """For each player who has any, when their matches that were created since then ended."""
    seats = Seat.objects.filter(created_at__gte=since, is_over=True)
    found: dict[UUID, dict[UUID, Any]] = {}
    for player, match_id, ended in seats.values_list("player", "match", "match__finished_at"):
        found.setdefault(player, {})[match_id] = ended
    return {player: found[player] for player in players if player in found}


def load_entries(match: Snapshot, *, after: int, up_to: int) -> list[Entry]:
    rows = fetch(_ENTRIES, [match.id.hex, after, up_to]) if after < up_to else []
    return _entries(match, rows)


def load_logs(matches: Sequence[Snapshot]) -> dict[UUID, list[Entry]]:
    """Each match's entries, up to the version that it is at here."""
    by_id = {match.id: match for match in matches}
    logs = {}
    for key, rows in groupby(fetch_for_each(_LOGS, [each.hex for each in by_id]), itemgetter(0)):
        match = by_id[read_id(key)]
        logs[match.id] = _entries(match, [row[1:] for row in rows if row[1] <= match.version])
    return logs


def _entries(match: Snapshot, rows: list[tuple[Any, ...]]) -> list[Entry]:
    decoders = codec.decoders_of(match.ruleset)
    read_move, read_events = decoders.move.decode, decoders.events.decode
    return [
        Entry(
            version,
            kind,
            seat,
            move and read_move(move),
            read_events(events),
            read_time(time),
            paused_until=read_time(until) if until else UNSET,
        )
        for version, kind, seat, move, events, time, until in rows
    ]


def load_cards(match_id: UUID, *, after: int, up_to: int) -> list[tuple[Any, ...]]:
    """Each card's number, game, version, seat, card and role."""
    return fetch(_CARDS, [match_id.hex, after, up_to])


def _snapshot(rows: list[tuple[Any, ...]]) -> Snapshot:
    seats = [_seat(row[len(columns.NAMES) :]) for row in rows]
    return Snapshot(seats=seats, **columns.read_row(rows[0]))


def _seat(row: tuple[Any, ...]) -> SeatSnapshot:
    number, kind, accepted, departure, left_at, memory, name = row[:7]
    player_id, username, is_guest, rating, member, is_lent, member_name, is_in_circle = row[7:15]
    player = player_id and PlayerView(read_id(player_id), username, is_guest)
    seat = SeatSnapshot(number, kind, player, accepted, departure, left_at, memory, rating, name)
    if member or is_lent or is_in_circle:
        seat.member, seat.is_lent = member and read_id(member), is_lent
        seat.member_name, seat.is_in_circle = member_name, bool(is_in_circle)
    return seat


def _add_rematches(matches: Iterable[Snapshot]) -> None:
    """A query of its own, as no match in play needs it."""
    followed = {match.rematch_id: match for match in matches if match.rematch_id}
    if not followed:
        return
    rows = fetch_for_each(_REMATCHES, [each.hex for each in followed])
    for rematch_id, status, player, accepted in rows:
        match = followed[read_id(rematch_id)]
        match.rematch = match.rematch or RematchSnapshot(status, {})
        match.rematch.accepted[read_id(player)] = bool(accepted)
