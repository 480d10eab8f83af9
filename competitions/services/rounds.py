"""Opening each round in its time, and naming the winners."""

from collections.abc import Sequence
from datetime import timedelta

from django.utils import timezone

from competitions import selectors
from competitions.formats.standings import standings
from competitions.formats.ties import Tie
from competitions.models import Competition, Fixture, Nudge
from competitions.services import settling
from competitions.services.roster import Roster
from core.rows import inserting
from core.sql import run
from games.services import fixtures
from players.profiles import profile_of

LOOK_AGAIN = timedelta(seconds=1)


def carry_on(roster: Roster) -> None:
    """Until it has to wait for a player."""
    competition, rules = roster.competition, roster.competition.rules
    while competition.status == "running":
        ties = selectors.ties_in(competition.fixtures.filter(round=competition.round))
        if replays := rules.replays(ties):
            add(competition, replays)
        elif competition.round != competition.rounds and _is_round_over(competition, ties):
            add(competition, rules.following(ties))
            competition.round += 1
        else:
            if not competition.fixtures.filter(outcome=None).exists():
                roster.end(cancelled=False)
            break
        _open_round(roster)
    if competition.status == "finished":
        _name_winners(roster)


def add(competition: Competition, ties: Sequence[Tie]) -> None:
    rows = [{"competition_id": competition.id.hex, **tie._asdict()} for tie in ties]
    for statement in inserting(Fixture, rows):
        run(*statement)


def _is_round_over(competition: Competition, ties: Sequence[Tie]) -> bool:
    if all(tie.outcome for tie in ties):
        return True
    now = timezone.now()
    if competition.rules.builds_on_results or now < (competition.round_ends_at or now):
        return False
    # A match that still waits is about to lapse, unless an outage has earned it some grace.
    if competition.fixtures.filter(round=competition.round, match__status="waiting").exists():
        Nudge.objects.create(competition=competition, at=now + LOOK_AGAIN)
        return False
    return True


def _open_round(roster: Roster) -> None:
    """Give a match to each of its fixtures that needs one."""
    competition, entrants = roster.competition, roster.by_seed
    competition.round_ends_at = timezone.now() + timedelta(seconds=competition.round_seconds)
    new = list(competition.fixtures.filter(round=competition.round, outcome=None, match=None))
    for fixture in new:
        willing = [seed for seed in fixture.tie.seeds if not entrants[seed].departure]
        if len(willing) < 2:
            settling.settle_unstarted(fixture, willing)
    to_play = [fixture for fixture in new if not fixture.outcome]
    match_ids = fixtures.open_fixtures(
        [[profile_of(entrants[seed].player) for seed in each.tie.seeds] for each in to_play],
        competition=competition.id,
        creator_id=competition.organiser_id,
        ruleset=competition.ruleset,
        options=competition.game_options,
        visibility=competition.visibility,
        rated=competition.rated,
        turn_seconds=competition.turn_seconds,
        deadline=competition.round_ends_at,
    )
    for fixture, match_id in zip(to_play, match_ids, strict=True):
        fixture.match_id = match_id
    settling.save(new)
    if to_play and not competition.rules.builds_on_results:
        Nudge.objects.create(competition=competition, at=competition.round_ends_at)


def _name_winners(roster: Roster) -> None:
    """Again after a void, which can change them."""
    competition = roster.competition
    ties = selectors.ties_in(competition.fixtures.all())
    lines = standings(competition.rules, len(roster.by_seed), ties)
    best = [line.seed for line in lines if line.place == 1]
    competition.entrants.filter(is_winner=True).update(is_winner=False)
    competition.entrants.filter(seed__in=best).update(is_winner=True)
