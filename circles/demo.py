"""A family with a year of play: parents and two children on one phone, and a grandmother away."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import cycle
from random import Random
from uuid import UUID, uuid4

import msgspec
from django.db import transaction
from django.utils import timezone

from circles.models import Circle
from games import invite_codes
from games.models import Member
from games.rulesets.registry import RULESETS
from games.rulesets.ruleset import AnyRuleset
from games.services import demo
from games.store.snapshot import SeatSnapshot, Snapshot
from players.profiles import PlayerView

NAME = "The Larks"
# The first three have accounts. Each plays about as often as their number says.
APPETITES = {"Mum": 4, "Gran": 3, "Dad": 2, "Pip": 5, "Kit": 3}
ONE_AT_FULL_LENGTH_IN = 7


@transaction.atomic
def add_family(players: Sequence[PlayerView], *, count: int, chance: Random) -> int:
    """Return how many matches were added: none, if an earlier run made the family."""
    own = Member.objects.filter(player=players[0].id).values("circle")
    if Circle.objects.filter(id__in=own, name=NAME).exists():
        return 0
    now = timezone.now()
    began = now - demo.PERIOD
    circle = Circle.objects.create(
        name=NAME, invite_code=invite_codes.unused(Circle), created_at=began
    )
    accounts = dict(zip(APPETITES, players[:3], strict=False))
    members = {
        name: Member.objects.create(
            circle=circle.id,
            name=name,
            player_id=accounts[name].id if name in accounts else None,
            is_keeper=name == "Mum",
            joined_at=began + timedelta(seconds=number),
        ).id
        for number, name in enumerate(APPETITES)
    }
    latest, played = now - timedelta(hours=6), []
    for age, rules in zip(range(count), cycle(reversed(RULESETS.values()))):
        when = latest - (latest - began) * age / count
        is_long = age % ONE_AT_FULL_LENGTH_IN == ONE_AT_FULL_LENGTH_IN - 1
        match = _set_up(circle.id, rules, members, accounts, when, chance, is_long=is_long)
        played.append(demo.play(match, chance, cut_short=0))
    demo.store(played)
    return count


def _set_up(
    circle: UUID,
    rules: AnyRuleset,
    members: dict[str, UUID],
    accounts: dict[str, PlayerView],
    when: datetime,
    chance: Random,
    *,
    is_long: bool,
) -> Snapshot:
    sample = chance.choice(rules.samples)
    keenest = sorted(APPETITES, key=lambda name: chance.expovariate(APPETITES[name]))
    seats = [
        SeatSnapshot(
            number,
            "player",
            accounts["Gran" if name == "Gran" else "Mum"],
            accepted=True,
            member=members[name],
            is_lent=name not in ("Mum", "Gran"),
        )
        for number, name in enumerate(keenest[: sample.seats])
    ]
    options = msgspec.structs.replace(sample.options, **({} if is_long else sample.shortening))
    return Snapshot(
        id=uuid4(),
        creator_id=accounts["Mum"].id,
        circle=circle,
        ruleset=rules.name,
        options=rules.set_up(options, sample.seats, None),
        rated=False,
        turn_seconds=None,
        seed=chance.randbytes(16).hex(),
        created_at=when,
        changed_at=when,
        seats=seats,
    )
