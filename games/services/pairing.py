"""Quick matches: each caller plays the next."""

from contextlib import suppress
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.utils import timezone

from core.problems import NotFound
from games.models import Match
from games.problems import MatchNotWaiting
from games.rulesets.protocol import AnyRuleset
from games.services.changing import change_match
from games.services.creating import open_match, plan_match, seats_for
from games.services.seating import sit_down
from games.store import reading
from games.store.snapshot import Snapshot
from players.profiles import PlayerView
from players.services import holding_account

TURN_SECONDS = 120
LAPSE = timedelta(minutes=5)


def quick_match(*, player: PlayerView, rules: AnyRuleset) -> Snapshot:
    quick = Match.objects.filter(quick=True, ruleset=rules.name).values_list("id", flat=True)
    own = quick.filter(status__in=("waiting", "active"), seats__player=player.id)
    # A deadline may have passed. Settling it locks ratings, so no other match may follow it.
    for match_id in own.all():
        change_match(reading.reload(match_id))
    with holding_account(player.id):
        for match_id in own.all():
            return reading.reload(match_id)
        # The database allows one waiting quick match of a game. Whoever loses the race to open
        # it joins it, and whoever loses the race to join it opens the next.
        while True:
            for match_id in quick.filter(status="waiting"):
                with suppress(MatchNotWaiting, NotFound):
                    waiting = reading.reload(match_id)
                    return change_match(waiting, lambda change: sit_down(change, player)).match
            with suppress(IntegrityError), transaction.atomic():
                return _open(player, rules)


def _open(player: PlayerView, rules: AnyRuleset) -> Snapshot:
    planned = plan_match(
        creator_id=player.id,
        ruleset=rules.name,
        options=rules.set_up(rules.options_type(), 2, None),
        seats=seats_for(player, ["me", "open"]),
        quick=True,
        rated=not player.is_guest,
        turn_seconds=TURN_SECONDS,
        deadline=timezone.now() + LAPSE,
    )
    return open_match(planned)
