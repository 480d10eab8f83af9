"""The rows of each export. Matches are seen as a watcher sees them."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple
from uuid import UUID

import msgspec
from django.db.models import QuerySet

from games.models import Match
from games.perspective import match_view, name_in
from games.rulesets.registry import RULESETS
from games.selectors.matches import in_batches
from games.selectors.statistics import statistics_over
from games.stats.registry import STATISTICIANS
from games.store import codec, reading
from games.store.snapshot import Snapshot

Row = tuple[Any, ...]

MATCHES_AT_ONCE = 50
CARDS_AT_ONCE = 1000
MOST_SEATS = max(max(rules.seat_counts) for rules in RULESETS.values())


class Dataset(NamedTuple):
    columns: Sequence[str]
    batches: Callable[[QuerySet[Match], UUID | None], Iterator[list[Row]]]


def _snapshots(matches: QuerySet[Match]) -> Iterator[list[Snapshot]]:
    return map(reading.load_in_order, in_batches(matches, size=MATCHES_AT_ONCE))


_MATCH_COLUMNS = (
    *("id", "ruleset", "status", "created_at", "started_at", "finished_at"),
    *("rated", "sandbox", "voided", "score", "winners", "reason", "moves"),
    *(f"{what}_{seat}" for seat in range(MOST_SEATS) for what in ("player", "place")),
    *("options", "seed_hash", "seed"),
)


def _match_row(match: Snapshot) -> Row:
    seen, names = match_view(match, None), [name_in(seat) for seat in match.seats]
    result = seen.result
    seats: list[Any] = [None] * 2 * MOST_SEATS
    for seat, name in enumerate(names):
        seats[2 * seat : 2 * seat + 2] = name, result.places[seat] if result else None
    return (
        *(str(seen.id), seen.ruleset, seen.status),
        *(seen.created_at, seen.started_at, seen.finished_at),
        *(seen.rated, seen.sandbox, seen.voided),
        match.rules.scoreline(seen.table) if seen.table else None,
        " & ".join(names[seat] for seat in result.winners) if result else None,
        *(result.reason if result else None, match.move_count, *seats),
        *(codec.dump(seen.options), seen.seed_hash, seen.seed),
    )


def _matches(matches: QuerySet[Match], _player: UUID | None) -> Iterator[list[Row]]:
    return (list(map(_match_row, batch)) for batch in _snapshots(matches))


_CARD_COLUMNS = ("match", "ruleset", "number", "game", "version", "seat", "player", "card", "role")


def _cards(matches: QuerySet[Match], _player: UUID | None) -> Iterator[list[Row]]:
    for batch in _snapshots(matches):
        for match in batch:
            names = {seat.number: name_in(seat) for seat in match.seats}
            heading = str(match.id), match.ruleset
            for after in range(0, match.card_count, CARDS_AT_ONCE):
                cards = reading.load_cards(match.id, after=after, up_to=after + CARDS_AT_ONCE)
                yield [(*heading, *card[:4], names.get(card[3]), *card[4:]) for card in cards]


_STATISTICS = list(
    dict.fromkeys(
        name
        for each in STATISTICIANS.values()
        for name in ("matches", "wins", "rating", *each.statistics_type.__struct_fields__)
        if name != "player"
    )
)


def _statistics(matches: QuerySet[Match], player: UUID | None) -> Iterator[list[Row]]:
    for games in statistics_over(matches=matches, player=player):
        yield [
            (
                each["player"]["id"],
                each["player"]["username"],
                each["ruleset"],
                *map(each.get, _STATISTICS),
            )
            for each in msgspec.to_builtins(games)
        ]


DATASETS = {
    "matches": Dataset(_MATCH_COLUMNS, _matches),
    "cards": Dataset(_CARD_COLUMNS, _cards),
    "stats": Dataset(("player_id", "player", "ruleset", *_STATISTICS), _statistics),
}
