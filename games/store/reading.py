from collections import namedtuple
from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Any
from uuid import UUID

import msgspec

from core.sql import IS_POSTGRESQL, run, run_for_each
from games.rulesets.registry import RULESETS
from games.store import codec
from games.store.snapshot import Entry, SeatSnapshot, Snapshot
from players.profiles import PlayerView
from players.tokens import HOLDER_ID

_COLUMNS = (
    *("id", "creator_id", "ruleset", "options", "visibility", "rated", "sandbox", "turn_seconds"),
    *("invite_code", "seed", "deal", "quick", "state", "status", "version", "move_count"),
    *("card_count", "deadline", "result", "voided", "rematch_id"),
    *("created_at", "started_at", "finished_at"),
)
_MatchRow = namedtuple("_MatchRow", _COLUMNS)  # type: ignore[misc]
# Ids and times are read as text, which is quicker to parse, and alike on both databases.
_SELECTED = ", ".join(
    f"CAST(m.{name} AS text)" if name.endswith(("id", "_at", "deadline")) else f"m.{name}"
    for name in _COLUMNS
)
_SEAT = "s.number, s.kind, s.accepted, s.departure, s.departure_version, s.memory"
# One statement, so that a match and its seats are read at one moment.
_SELECT = f"""
    SELECT {_SELECTED}, {_SEAT}, CAST(p.id AS text), p.username, p.is_guest, {{}}
    FROM games_match m
    JOIN games_seat s ON s.match_id = m.id
    LEFT JOIN players_player p ON p.id = s.player_id
"""
_MATCHES = _SELECT.format("NULL") + "WHERE m.id IN ({}) ORDER BY m.id, s.number"
_MATCH_AND_HOLDER = _SELECT.format(f"({HOLDER_ID})") + "WHERE m.id = %s ORDER BY s.number"
_VERSIONS = "SELECT CAST(id AS text), version FROM games_match WHERE id IN ({})"
_ENTRIES = """
    SELECT version, kind, seat, move, events, CAST(created_at AS text) FROM games_move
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


def load_with_holder(match_id: UUID, digest: str) -> tuple[Snapshot | None, UUID | None]:
    """Also find whose token this is, in the same round trip. Neither is found without a match."""
    rows = run(_MATCH_AND_HOLDER, [digest, match_id.hex])
    return (_snapshot(rows), rows[0][-1] and _uuid(rows[0][-1])) if rows else (None, None)


def reload(match_id: UUID) -> Snapshot:
    """Load a match that is known to exist."""
    return load_many([match_id])[match_id]


def load_many(match_ids: Sequence[UUID]) -> dict[UUID, Snapshot]:
    rows = run_for_each(_MATCHES, [match_id.hex for match_id in match_ids])
    matches = (_snapshot(list(seats)) for _, seats in groupby(rows, itemgetter(0)))
    return {match.id: match for match in matches}


def load_in_order(match_ids: Sequence[UUID]) -> list[Snapshot]:
    found = load_many(match_ids)
    return [found[match_id] for match_id in match_ids]


def newer_than(versions: Mapping[UUID, int]) -> list[UUID]:
    """Of these matches, those that have passed these versions."""
    rows = run_for_each(_VERSIONS, [match_id.hex for match_id in versions])
    current = ((_uuid(match_id), version) for match_id, version in rows)
    return [match_id for match_id, version in current if version > versions[match_id]]


def load_entries(match: Snapshot, *, after: int, up_to: int) -> list[Entry]:
    rows = run(_ENTRIES, [match.id.hex, after, up_to]) if after < up_to else []
    decoders = codec.decoders_of(match.ruleset)
    return [
        Entry(
            version,
            kind,
            seat,
            move and decoders.move.decode(move),
            decoders.events.decode(events),
            _utc(created_at),
        )
        for version, kind, seat, move, events, created_at in rows
    ]


def load_cards(match_id: UUID, *, after: int, up_to: int) -> list[tuple[Any, ...]]:
    """Each card's number, game, version, seat, card and role."""
    return run(_CARDS, [match_id.hex, after, up_to])


def _snapshot(rows: list[tuple[Any, ...]]) -> Snapshot:
    row: Any = _MatchRow._make(rows[0][: len(_COLUMNS)])
    rules, decoders = RULESETS[row.ruleset], codec.decoders_of(row.ruleset)
    return Snapshot(
        id=_uuid(row.id),
        creator_id=_uuid(row.creator_id),
        ruleset=row.ruleset,
        options=decoders.options.decode(row.options),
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
        result=row.result and decoders.result.decode(row.result),
        voided=row.voided,
        rematch_id=row.rematch_id and _uuid(row.rematch_id),
        created_at=_utc(row.created_at),
        started_at=row.started_at and _utc(row.started_at),
        finished_at=row.finished_at and _utc(row.finished_at),
        seats=[_seat(seat[len(_COLUMNS) : -1]) for seat in rows],
    )


def _seat(row: tuple[Any, ...]) -> SeatSnapshot:
    number, kind, accepted, departure, departure_version, memory, player_id, name, is_guest = row
    player = player_id and PlayerView(_uuid(player_id), name, is_guest)
    return SeatSnapshot(number, kind, player, accepted, departure, departure_version, memory)


# The same few ids come up move after move, and UUID() is slow.
_uuid = lru_cache(maxsize=4096)(UUID)


def _utc(text: str) -> datetime:
    """SQLite gives times without their zone."""
    return datetime.fromisoformat(text if IS_POSTGRESQL else f"{text}Z")
