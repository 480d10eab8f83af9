"""Players and matches to try things on. Every match is really played, in memory, by the rules."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from random import Random
from uuid import uuid4

import msgspec
from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils import timezone

from games import invite_codes
from games.limits import MOVE_LIMIT
from games.models import Match
from games.models.seat import SeatKind
from games.rulesets.registry import RULESETS
from games.services import ratings
from games.services.play import progress
from games.stats import performances
from games.store import writing
from games.store.change import Change
from games.store.snapshot import SeatSnapshot, Snapshot
from players.models import Player, name_columns
from players.profiles import PlayerView, profile_of

BATCH = 200
FULL_LENGTH_MATCHES = 40
REGULARS_SHARE = 0.05  # Of all matches, demo-1 plays in this many more than chance would give.
PERIOD = timedelta(days=365)
# How often each fills a match's last seat. A bot that thinks is rare, as it slows the demo.
LAST_SEATS: dict[SeatKind, int] = {"player": 75, "easy_bot": 23, "medium_bot": 1, "open": 1}

_SAMPLES = [
    (rules, sample)
    for rules in RULESETS.values()
    for sample in rules.samples
    for _ in range(sample.weight)
]


def add_players(*, count: int, password: str | None) -> list[PlayerView]:
    names, hashed = [f"demo-{number}" for number in range(1, count + 1)], make_password(password)
    joined = timezone.now() - PERIOD  # Or the Overview would call them all new.
    Player.objects.bulk_create(
        (Player(password=hashed, joined_at=joined, **name_columns(name)) for name in names),
        ignore_conflicts=True,
    )
    unclaimed = Player.objects.filter(username_key__in=names, password__startswith="!")
    unclaimed.update(password=hashed)
    found = Player.objects.in_bulk(names, field_name="username_key")
    return [profile_of(found[name]) for name in names]


def add_matches(*, count: int, players: list[PlayerView], chance: Random) -> Iterator[int]:
    """Yield the number of matches in each batch as it is stored. Ratings are left to a recount."""
    latest = timezone.now() - timedelta(days=1)
    for first in range(0, count, BATCH):
        played = [
            play(_set_up(players, chance, latest - PERIOD * age / count, age), chance)
            for age in range(first, min(first + BATCH, count))
        ]
        store(played)
        yield len(played)


@transaction.atomic
def store(played: list[Change]) -> None:
    writing.insert(played, with_notices=False)
    ratings.store_tallies([performances.tally_up(each.match, each.entries) for each in played])


def _set_up(players: list[PlayerView], chance: Random, when: datetime, age: int) -> Snapshot:
    rules, sample = chance.choice(_SAMPLES)
    people = chance.sample(players, sample.seats)
    if chance.random() < REGULARS_SHARE and players[0] not in people:
        people[0] = players[0]
    seats = [SeatSnapshot(number, "player", each, True) for number, each in enumerate(people)]
    last_seat = chance.choices(list(LAST_SEATS), list(LAST_SEATS.values()))[0]
    if last_seat != "player":
        seats[-1] = SeatSnapshot(sample.seats - 1, last_seat, None, accepted=last_seat != "open")
    options = sample.options
    if age >= FULL_LENGTH_MATCHES:
        options = msgspec.structs.replace(options, **sample.shortening)
    return Snapshot(
        id=uuid4(),
        creator_id=people[0].id,
        ruleset=rules.name,
        options=rules.set_up(options, sample.seats, None),
        visibility="public" if chance.random() < 0.5 else "private",
        rated=last_seat == "player" and chance.random() < 0.5,
        turn_seconds=None,
        invite_code=invite_codes.unused(Match) if last_seat == "open" else None,
        seed=chance.randbytes(16).hex(),
        created_at=when,
        changed_at=when,
        seats=seats,
    )


def play(match: Snapshot, chance: Random, *, cut_short: float = 0.3) -> Change:
    """Like people: mostly sensibly, and now and then not to the end."""
    change = Change(match, match.created_at)
    progress.advance(change)
    stops_at = chance.randrange(500) if chance.random() < cut_short else MOVE_LIMIT
    while match.state and match.to_move is not None:
        player = match.seats[match.to_move].player
        assert player is not None
        change.now += timedelta(seconds=chance.uniform(1, 8))
        if match.move_count < stops_at:
            turn = match.rules.turn(match.options, match.state)
            sensible = chance.random() < 0.85
            move = match.rules.bots.plain(turn) if sensible else chance.choice(turn.legal_moves)
            progress.play(change, move, actor=player.id)
        elif stops_at % 2:
            progress.withdraw(change, match.to_move, "resigned", actor=player.id)
            stops_at = MOVE_LIMIT
        else:
            break
        progress.advance(change)
    return change
