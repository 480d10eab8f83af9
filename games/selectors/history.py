"""What has happened in a match."""

from collections.abc import Iterator
from typing import Annotated, Any
from uuid import UUID

from django.db.models import Q, QuerySet
from msgspec import Meta, Struct, convert, structs

from core.lanes import put_off_if
from games.models import Card, Game, Move
from games.models.history import EntryKind
from games.perspective import table_for
from games.problems import MatchNotOver
from games.records.record import Record, record_of
from games.rulesets import cards
from games.rulesets.protocol import Score, State
from games.store import codec, reading
from games.store.snapshot import Entry, Snapshot

# More entries than a usual match has, and about as many as can be read in 20 ms.
LONG_LOG = 2000


class GameView(Struct):
    """A game of Tennis or a round of Golf."""

    number: Annotated[int, Meta(description="From 1, through the whole match.")]
    start_version: int
    end_version: int | None
    score: Annotated[Score | None, Meta(description="Null unless it was played to its end.")]


class CardView(Struct):
    """A card at the moment that everyone could see it."""

    card: cards.Card
    seat: int | None
    version: int
    game: int
    role: Annotated[str, Meta(description="How it came to be seen; see the game's rules page.")]


def entries_after(*, match: Snapshot, version: int, up_to: int | None = None) -> list[Entry]:
    up_to = match.version if up_to is None else up_to
    put_off_if(up_to - version > LONG_LOG)
    return reading.load_entries(match, after=version, up_to=up_to)


def last_act(*, match: Snapshot, player: UUID, kind: EntryKind | None = None) -> str | None:
    """The kind of the player's latest entry, or latest of that kind."""
    # The log goes on naming a guest whose seats the player has taken over.
    in_own_seat = Q(seat__in=[each.number for each in match.seats_of(player)], player__isnull=False)
    own = Move.objects.filter(Q(player=player) | in_own_seat, match=match.id)
    # A pause names its proposer's seat, long after they acted.
    own = own.filter(version__lte=match.version).exclude(kind="pause")
    own = own.filter(kind=kind) if kind else own
    return own.order_by("-version").values_list("kind", flat=True).first()


def versions_after(*, match: Snapshot, version: int) -> QuerySet[Move, Any]:
    entries = Move.objects.filter(match=match.id, version__gt=version, version__lte=match.version)
    return entries.values("version")


def games_of(*, match: Snapshot) -> QuerySet[Game, Any]:
    games = Game.objects.filter(match=match.id)
    return games.values("number", "start_version", "end_version", "score")


def game_views(match: Snapshot, rows: list[dict[str, Any]]) -> list[GameView]:
    decode = codec.decoders_of(match.ruleset).score.decode
    return [
        GameView(
            row["number"],
            row["start_version"],
            row["end_version"],
            decode(row["score"]) if row["score"] else None,
        )
        for row in rows
    ]


def cards_of(*, match: Snapshot) -> QuerySet[Card, Any]:
    shown = Card.objects.filter(match=match.id)
    return shown.values("number", "card", "seat", "version", "game", "role")


def card_views(rows: list[dict[str, Any]]) -> list[CardView]:
    return convert(rows, list[CardView])


def record(*, match: Snapshot) -> Record:
    if not match.is_over:
        raise MatchNotOver.given(match)
    return record_of(match, entries_after(match=match, version=0))


def replay(*, match: Snapshot, first: int, last: int) -> Iterator[tuple[Entry, State | None]]:
    """Yield each entry from `first` to `last` with the state after it: None before the start.

    Play resumes from the start of the game that `first` falls in, so a late page of a long match
    costs no more than an early one.
    """
    games = Game.objects.filter(match=match.id).values_list("start_version", "start_state")
    start = games.filter(start_version__lte=first).order_by("-number").first()
    start = start or games.filter(number=1).first()
    state = None
    version = min(first, start[0]) if start else first
    for entry in entries_after(match=match, version=version - 1, up_to=last):
        if start and entry.version == start[0]:
            state = match.rules.load_state(start[1])
        elif entry.move:
            state = match.rules.play(state, entry.move).state
        if entry.version >= first:
            yield entry, state


def entries_with_tables(
    *, match: Snapshot, viewer: UUID | None, first: int, last: int
) -> list[Entry]:
    def with_table(entry: Entry, state: State | None) -> Entry:
        seats = match.held_by(viewer, at_version=entry.version)
        return structs.replace(entry, table=state and table_for(match.rules, state, seats))

    return [with_table(*moment) for moment in replay(match=match, first=first, last=last)]
