"""The rows of each export. Matches are seen as a watcher sees them."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple
from uuid import UUID

import msgspec
from django.db.models import QuerySet

from games import hooks
from games.models import Match
from games.perspective import match_view, name_in
from games.rulesets.registry import RULESETS
from games.selectors.access import circles_of
from games.selectors.filtering import NO_FILTERS, Filters
from games.selectors.matches import everyones_matches, in_batches, matches_of
from games.selectors.statistics import statistics_over
from games.stats.schemas import STATISTICS_TYPES, Statistics
from games.store import codec, reading
from games.store.snapshot import Snapshot

Row = tuple[Any, ...]

MATCHES_AT_ONCE = 50
CARDS_AT_ONCE = 1000
MOST_SEATS = max(max(rules.seat_counts) for rules in RULESETS.values())


class Selection(NamedTuple):
    matches: QuerySet[Match]
    player: UUID | None = None  # Whose statistics. None is everyone's.
    filters: Filters = NO_FILTERS  # They may leave a match for only some of its players.
    circles: Collection[UUID] = ()  # Those whose members may be named.


def select(filters: Filters, player: UUID | None, *, asker: UUID | None = None) -> Selection:
    matches = matches_of(player, filters) if player else everyones_matches(filters, asker)
    return Selection(matches, player, filters, set(circles_of(asker)) if asker else ())


class Dataset(NamedTuple):
    columns: Sequence[str]
    batches: Callable[[Selection], Iterator[list[Row]]]


def _snapshots(matches: QuerySet[Match]) -> Iterator[list[Snapshot]]:
    return map(reading.load_in_order, in_batches(matches, size=MATCHES_AT_ONCE))


def _row(columns: Sequence[str], cells: Mapping[str, Any]) -> Row:
    """A column that has no cell is left empty."""
    return tuple(cells.get(column) for column in columns)


def _seat_columns() -> Iterator[str]:
    for seat in range(MOST_SEATS):
        yield f"player_{seat}"
        yield f"place_{seat}"


_MATCH_COLUMNS = (
    "id",
    "ruleset",
    "status",
    "created_at",
    "started_at",
    "finished_at",
    "rated",
    "sandbox",
    "voided",
    "score",
    "winners",
    "reason",
    "moves",
    *_seat_columns(),
    "options",
    "seed_hash",
    "seed",
    "paused_until",
)


def _names(match: Snapshot, selection: Selection) -> list[str]:
    return [name_in(seat, to_member=match.circle in selection.circles) for seat in match.seats]


def _match_row(match: Snapshot, names: list[str]) -> Row:
    seen = match_view(match, None)
    cells: dict[str, Any] = {
        "id": str(seen.id),
        "ruleset": seen.ruleset,
        "status": seen.status,
        "created_at": seen.created_at,
        "started_at": seen.started_at,
        "finished_at": seen.finished_at,
        "rated": seen.rated,
        "sandbox": seen.sandbox,
        "voided": seen.voided,
        "moves": match.move_count,
        "options": codec.dump(seen.options),
        "seed_hash": seen.seed_hash,
        "seed": seen.seed,
        "paused_until": seen.paused_until,
    }
    for seat, name in enumerate(names):
        cells[f"player_{seat}"] = name
    if seen.table:
        cells["score"] = match.rules.scoreline(seen.table)
    if seen.result:
        cells["winners"] = " & ".join(names[seat] for seat in seen.result.winners)
        cells["reason"] = seen.result.reason
        for seat, place in enumerate(seen.result.places):
            cells[f"place_{seat}"] = place
    return _row(_MATCH_COLUMNS, cells)


def _matches(selection: Selection) -> Iterator[list[Row]]:
    for batch in _snapshots(selection.matches):
        yield [_match_row(match, _names(match, selection)) for match in batch]


_CARD_COLUMNS = ("match", "ruleset", "number", "game", "version", "seat", "player", "card", "role")


def _cards(selection: Selection) -> Iterator[list[Row]]:
    for batch in _snapshots(selection.matches):
        for match in batch:
            yield from _cards_of(match, dict(enumerate(_names(match, selection))))


def _cards_of(match: Snapshot, names: Mapping[int, str]) -> Iterator[list[Row]]:
    match_id = str(match.id)
    for after in range(0, match.card_count, CARDS_AT_ONCE):
        cards = reading.load_cards(match.id, after=after, up_to=after + CARDS_AT_ONCE)
        yield [
            (match_id, match.ruleset, number, game, version, seat, names.get(seat), card, role)
            for number, game, version, seat, card, role in cards
        ]


def _statistics_columns() -> list[str]:
    """Every game's figures side by side. Figures of the same name share a column."""
    first = ["player_id", "player", "ruleset", "matches", "wins", "rating"]
    # So that a spreadsheet's references to the rest hold.
    last = ["losses", "draws", "rank", "provisional"]
    names = (name for each in STATISTICS_TYPES.values() for name in each.__struct_fields__)
    return [*first, *(name for name in dict.fromkeys(names) if name not in first + last), *last]


_STATISTICS_COLUMNS = _statistics_columns()


def _statistics_row(statistics: Statistics) -> Row:
    player = {"player_id": str(statistics.player.id), "player": statistics.player.username}
    return _row(_STATISTICS_COLUMNS, msgspec.to_builtins(statistics) | player)


def _statistics(selection: Selection) -> Iterator[list[Row]]:
    for batch in statistics_over(
        matches=selection.matches, player=selection.player, filters=selection.filters
    ):
        yield [_statistics_row(statistics) for statistics in batch]


_MEMBER_COLUMNS = [*_STATISTICS_COLUMNS, "member_id", "won"]


def _members_statistics(selection: Selection) -> Iterator[list[Row]]:
    hooks.EXPORTING_CIRCLE.tell(export := hooks.CircleExport(selection.filters, []))
    for batch in chain(*export.sources):
        yield [_row(_MEMBER_COLUMNS, cells) for cells in batch]


DATASETS = {
    "matches": Dataset(_MATCH_COLUMNS, _matches),
    "cards": Dataset(_CARD_COLUMNS, _cards),
    "stats": Dataset(_STATISTICS_COLUMNS, _statistics),
}


def dataset_for(name: str, selection: Selection) -> Dataset:
    if name == "stats" and selection.filters.circle in selection.circles:
        return Dataset(_MEMBER_COLUMNS, _members_statistics)
    return DATASETS[name]
