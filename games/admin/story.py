"""A match told for a referee, from its public events."""

from typing import Any

import msgspec

from games.models import Move
from games.perspective import match_view
from games.records.record import record_of
from games.records.verify import FalseRecord, verify
from games.rulesets.narration import Script
from games.selectors.history import entries_after
from games.selectors.summary import name_of, score_of, sides_of, winners_of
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
_NOT_RATED = {
    "unrated": "it is not a rated match",
    "unplayed": "someone left without moving, or before the others had",
    "daily_cap": "these players had had their three rated matches that day",
    "abandoned": "it has no result",
    "voided": "it was voided",
}
_ABANDONED = {
    "cancelled": "{who} cancelled it.",
    "declined": "{who} declined to play.",
    "lapsed": "Nobody answered in time.",
    "paired_elsewhere": "Its player was paired in another match.",
    "admin": "{who} ended it, as an admin.",
    "move_limit": "It reached the limit of moves.",
}
_CALLED_OFF = {
    "cancelled": "Its competition was cancelled.",
    "declined": "One of its players left the competition.",
}


def summary_of(match: Snapshot) -> str:
    winners = winners_of(match)
    parts = (sides_of(match), score_of(match), status_of(match), winners and f"won by {winners}")
    return "; ".join(filter(None, parts))


def status_of(match: Snapshot) -> str:
    reason = match.result.reason if match.result else "played"
    notes = {reason: reason != "played", "voided": match.voided, "sandbox": match.sandbox}
    return ", ".join([match.status, *(note for note, applies in notes.items() if applies)])


def context_for(match: Snapshot) -> dict[str, Any]:
    log, seen = entries_after(match=match, version=0), match_view(match, None)
    script = Script([name_of(seat) for seat in match.seats])
    narrator = match.rules.narrator(script)
    for entry in log:
        script.turn_to(entry.version, entry.created_at.isoformat(" ")[:19], entry.seat, entry.move)
        if aside := _ASIDES.get(entry.kind):
            _tell_aside(script, match, entry, aside)
        for event in entry.events:
            narrator.tell(event)
        script.tell_move()
    headings, rows = narrator.scoreboard(seen.table) if seen.table else ([], [[]] * len(seen.seats))
    places = seen.result.places if seen.result else [None] * len(seen.seats)
    gains = seen.rating.changes
    changes = [f"{gain:+.2f}" for gain in gains] if gains else [""] * len(seen.seats)
    return {
        "match": seen,
        "status": status_of(match),
        "options": msgspec.structs.asdict(match.options),
        "headings": headings,
        "scoreboard": zip(seen.seats, script.names, rows, places, changes, strict=True),
        "to_move": None if seen.to_move is None else script.names[seen.to_move],
        "not_rated": seen.rating.reason and _NOT_RATED[seen.rating.reason],
        "ending": _ending(match),
        "chapters": script.chapters,
        "flaw": _flaw(match, log) if match.is_over else None,
    }


def _ending(match: Snapshot) -> str | None:
    if match.abandoned_because:
        entry = Move.objects.filter(match=match.id, kind="abandon")
        who = entry.values_list("player__username", flat=True).first()
        if who is None and match.competition and match.abandoned_because in _CALLED_OFF:
            return _CALLED_OFF[match.abandoned_because]
        return _ABANDONED[match.abandoned_because].format(who=who)
    if match.result is None:
        return None
    if match.result.reason == "played":
        return "It was played to the end."
    how = "resigned" if match.result.reason == "resigned" else "ran out of time"
    return f"{name_of(match.seats[list(match.leavers())[-1]])} {how}."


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
