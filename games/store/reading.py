from collections import namedtuple
from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, datetime
from itertools import groupby
from operator import itemgetter
from typing import Any
from uuid import UUID

import msgspec
from django.db import connection

from games.rules.registry import RULESETS
from games.store import codec
from games.store.snapshot import Entry, SeatSnapshot, Snapshot
from players.profiles import PlayerView

_MatchRow = namedtuple(
    "_MatchRow",
    "id creator_id ruleset options visibility rated sandbox turn_seconds invite_code seed deal "
    "quick state status version move_count card_count deadline result voided rematch_id "
    "created_at started_at finished_at",
)
_WIDTH = len(_MatchRow._fields)
# One statement, so that a match and its seats are read at one moment.
_MATCHES = f"""
    SELECT {", ".join(f"m.{column}" for column in _MatchRow._fields)},
        s.number, s.kind, s.accepted, s.departure, s.departure_version, s.memory,
        p.id, p.username, p.is_guest
    FROM games_match m
    JOIN games_seat s ON s.match_id = m.id
    LEFT JOIN players_player p ON p.id = s.player_id
    WHERE m.id IN ({{}})
    ORDER BY m.id, s.number
"""
_ENTRIES = """
    SELECT version, kind, seat, move, events, created_at FROM games_move
    WHERE match_id = %s AND version > %s AND version <= %s
    ORDER BY version
"""
_CARDS = """
    SELECT number, game, version, seat, card, role FROM games_card
    WHERE match_id = %s AND number > %s AND number <= %s
    ORDER BY number
"""


def load(match_id: UUID) -> Snapshot | None:
    return load_many([match_id]).get(match_id)


def reload(match_id: UUID) -> Snapshot:
    """Load a match that is known to exist."""
    return load_many([match_id])[match_id]


def load_many(match_ids: Sequence[UUID]) -> dict[UUID, Snapshot]:
    rows = _fetch_by_ids(_MATCHES, match_ids)
    matches = (_snapshot(list(seats)) for _, seats in groupby(rows, itemgetter(0)))
    return {match.id: match for match in matches}


def load_in_order(match_ids: Sequence[UUID]) -> list[Snapshot]:
    found = load_many(match_ids)
    return [found[match_id] for match_id in match_ids]


def newer_than(versions: Mapping[UUID, int]) -> list[UUID]:
    """Of these matches, those that have passed these versions."""
    rows = _fetch_by_ids("SELECT id, version FROM games_match WHERE id IN ({})", versions)
    current = ((_uuid(match_id), version) for match_id, version in rows)
    return [match_id for match_id, version in current if version > versions[match_id]]


def load_entries(match_id: UUID, *, after: int, up_to: int) -> list[Entry]:
    rows = _fetch(_ENTRIES, [match_id.hex, after, up_to]) if after < up_to else []
    return [
        Entry(
            version,
            kind,
            seat,
            move and codec.MOVE.decode(move),
            codec.EVENTS.decode(events),
            _utc(created_at),
        )
        for version, kind, seat, move, events, created_at in rows
    ]


def load_cards(match_id: UUID, *, after: int, up_to: int) -> list[tuple[Any, ...]]:
    """Each card's number, game, version, seat, card and role."""
    return _fetch(_CARDS, [match_id.hex, after, up_to])


def _fetch_by_ids(sql: str, ids: Collection[UUID]) -> list[tuple[Any, ...]]:
    places = ", ".join(["%s"] * len(ids))
    return _fetch(sql.format(places), [each.hex for each in ids]) if ids else []


def _fetch(sql: str, parameters: list[Any]) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return list(cursor.fetchall())


def _snapshot(rows: list[tuple[Any, ...]]) -> Snapshot:
    row = _MatchRow._make(rows[0][:_WIDTH])
    rules = RULESETS[row.ruleset]
    return Snapshot(
        id=_uuid(row.id),
        creator_id=_uuid(row.creator_id),
        ruleset=row.ruleset,
        options=codec.OPTIONS.decode(row.options),
        visibility=row.visibility,
        rated=row.rated,
        sandbox=row.sandbox,
        quick=row.quick,
        turn_seconds=row.turn_seconds,
        invite_code=row.invite_code,
        seed=row.seed,
        deal=row.deal and msgspec.json.decode(row.deal, type=rules.deal_type),
        state=row.state and rules.load_state(row.state),
        status=row.status,
        version=row.version,
        move_count=row.move_count,
        card_count=row.card_count,
        deadline=row.deadline and _utc(row.deadline),
        result=row.result and codec.RESULT.decode(row.result),
        voided=row.voided,
        rematch_id=row.rematch_id and _uuid(row.rematch_id),
        created_at=_utc(row.created_at),
        started_at=row.started_at and _utc(row.started_at),
        finished_at=row.finished_at and _utc(row.finished_at),
        seats=[_seat(seat[_WIDTH:]) for seat in rows],
    )


def _seat(row: tuple[Any, ...]) -> SeatSnapshot:
    number, kind, accepted, departure, departure_version, memory, player_id, name, is_guest = row
    player = player_id and PlayerView(_uuid(player_id), name, is_guest)
    return SeatSnapshot(number, kind, player, accepted, departure, departure_version, memory)


# SQLite gives ids as text, and times without their zone.
def _uuid(value: UUID | str) -> UUID:
    return UUID(value) if isinstance(value, str) else value


def _utc(value: datetime) -> datetime:
    return value.replace(tzinfo=UTC)
