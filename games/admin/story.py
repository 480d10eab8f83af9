"""A match told for a referee, from its public events."""

from typing import Any

import msgspec

from games.perspective import match_view, name_in
from games.records.record import record_of
from games.records.verify import FalseRecord, verify
from games.rulesets.narration import Script
from games.selectors.history import entries_after
from games.store.snapshot import Entry, Snapshot

_ASIDES = {
    "join": "was taken",
    "leave": "was freed",
    "resign": "resigned",
    "timeout": "ran out of time",
    "rematch": "asked for a rematch",
    "abandon": "The match was ended unfinished.",
    "void": "An admin voided the match.",
}


def status_of(match: Snapshot) -> str:
    reason = match.result.reason if match.result else "played"
    notes = {reason: reason != "played", "voided": match.voided, "sandbox": match.sandbox}
    return ", ".join([match.status, *(note for note, applies in notes.items() if applies)])


def context_for(match: Snapshot) -> dict[str, Any]:
    log, seen = entries_after(match=match, version=0), match_view(match, None)
    script = Script([name_in(seat) for seat in match.seats])
    narrator = match.rules.narrator(script)
    for entry in log:
        script.turn_to(entry.version, entry.created_at.isoformat(" ")[:19], entry.move)
        if aside := _ASIDES.get(entry.kind):
            _tell_aside(script, match, entry, aside)
        for event in entry.events:
            narrator.tell(event)
    headings, rows = narrator.scoreboard(seen.table) if seen.table else ([], [[]] * len(seen.seats))
    places = seen.result.places if seen.result else [None] * len(seen.seats)
    return {
        "match": seen,
        "status": status_of(match),
        "options": msgspec.structs.asdict(match.options),
        "headings": headings,
        "scoreboard": zip(seen.seats, script.names, rows, places, strict=True),
        "chapters": script.chapters,
        "flaw": _flaw(match, log) if match.is_over else None,
    }


def _tell_aside(script: Script, match: Snapshot, entry: Entry, aside: str) -> None:
    if entry.seat is None:
        script.line(None, aside)
    elif entry.kind in ("join", "leave"):
        # Whoever it was may not be the seat's last holder.
        script.line(None, f"Seat {entry.seat} {aside}.")
    else:
        script.line(entry.seat, aside)
        if match.seats[entry.seat].departure_version == entry.version:
            script.stand_in(entry.seat)


def _flaw(match: Snapshot, log: list[Entry]) -> str | None:
    try:
        verify(msgspec.json.encode(record_of(match, log)))
    except FalseRecord as flaw:
        return str(flaw)
    return None
