"""Opening each round in its time, and naming the winners."""

from collections.abc import Sequence
from datetime import timedelta

from django.utils import timezone

from competitions import selectors
from competitions.formats.standings import places, winners
from competitions.formats.ties import Tie
from competitions.models import Competition, Entrant, Nudge
from competitions.services import settling
from competitions.services.roster import Roster
from games.services.seating import fixtures
from players.profiles import profile_of

LOOK_AGAIN = timedelta(seconds=1)


def carry_on(roster: Roster) -> None:
    """Until it has to wait for a player."""
    competition, rules = roster.competition, roster.competition.rules
    while competition.status == "running":
        settling.add(competition, rules.replays(_ties_of_this_round(competition)))
        settling.settle_for_the_gone(roster)
        _seat_fixtures(roster)
        ties = _ties_of_this_round(competition)
        if competition.round != competition.rounds and _is_round_over(competition, ties):
            settling.add(competition, rules.following(ties, roster.gone))
            competition.round += 1
        elif competition.fixtures.filter(outcome=None).exists():
            return
        else:
            finish(roster)


def finish(roster: Roster) -> None:
    """Store the result. Entrants hear of it again only if its winners have changed."""
    competition, entrants = roster.competition, roster.by_seed
    facts = competition.rules, len(entrants), selectors.ties_in(competition.fixtures.all())
    final, best = places(*facts, roster.gone), winners(*facts, roster.gone)
    named_before = {seed for seed, entrant in entrants.items() if entrant.is_winner}
    for seed, entrant in entrants.items():
        entrant.place, entrant.is_winner = final[seed], seed in best
    Entrant.objects.bulk_update(entrants.values(), ["place", "is_winner"])
    if competition.status != "finished" or best != named_before:
        roster.end("finished")


def _ties_of_this_round(competition: Competition) -> list[Tie]:
    return selectors.ties_in(competition.fixtures.filter(round=competition.round))


def _is_round_over(competition: Competition, ties: Sequence[Tie]) -> bool:
    if all(tie.outcome for tie in ties):
        return True
    now = timezone.now()
    if competition.rules.builds_on_results or now < (competition.round_ends_at or now):
        return False
    # A match that still waits is about to lapse, unless an outage has earned it more time.
    if competition.fixtures.filter(round=competition.round, match__status="waiting").exists():
        Nudge.objects.create(competition=competition, at=now + LOOK_AGAIN)
        return False
    return True


def _seat_fixtures(roster: Roster) -> None:
    """Give a match to each of this round's fixtures that needs one."""
    competition, entrants = roster.competition, roster.by_seed
    to_play = list(competition.fixtures.filter(round=competition.round, outcome=None, match=None))
    if not to_play:
        return
    competition.round_ends_at = timezone.now() + timedelta(seconds=competition.round_seconds)
    match_ids = fixtures.open_fixtures(
        [[profile_of(entrants[seed].player) for seed in each.tie.seeds] for each in to_play],
        competition=competition.id,
        circle=competition.circle,
        creator_id=competition.organiser_id,
        ruleset=competition.ruleset,
        options=competition.game_options,
        visibility=competition.visibility,
        rated=competition.rated,
        turn_seconds=competition.turn_seconds,
        accept_by=competition.round_ends_at,
    )
    for fixture, match_id in zip(to_play, match_ids, strict=True):
        fixture.match_id = match_id
    settling.save(to_play)
    if not competition.rules.builds_on_results:
        Nudge.objects.create(competition=competition, at=competition.round_ends_at)
