"""What becomes of a fixture, given what became of its match."""

from collections.abc import Collection, Iterable
from uuid import UUID

from django.db.models import Exists, OuterRef, Q

from competitions.models import Fixture
from competitions.services.roster import Roster
from core.rows import updating
from core.sql import run
from games.models import Match, Move
from games.models.match import OVER
from games.services import fixtures
from games.store import reading
from games.store.snapshot import Snapshot


def call_off_unwanted(roster: Roster) -> None:
    """Waiting matches, of a cancelled competition or of entrants who have gone."""
    competition = roster.competition
    waiting = Match.objects.filter(competition=competition.id, status="waiting")
    if competition.status == "cancelled":
        fixtures.call_off(list(waiting.values_list("id", flat=True)), "cancelled")
        competition.fixtures.filter(outcome=None, match=None).update(outcome="unplayed")
    elif gone := [each.player_id for each in roster.by_seed.values() if each.departure]:
        theirs = waiting.filter(seats__player__in=gone)
        fixtures.call_off(list(theirs.values_list("id", flat=True)), "declined")


def take_in_results(roster: Roster) -> None:
    has_ended = Q(outcome=None, match__status__in=OVER)
    is_voided = Q(outcome="played", match__voided=True) & _can_be_undone(roster)
    found = list(roster.competition.fixtures.filter(has_ended | is_voided))
    matches = reading.load_many([each.match_id for each in found if each.match_id])
    declines = Move.objects.filter(match__in=matches, kind="abandon")
    decliners = dict(declines.values_list("match", "player"))
    for fixture in found:
        assert fixture.match_id is not None
        _settle(roster, fixture, matches[fixture.match_id], decliners.get(fixture.match_id))
    save(found)


def settle_unstarted(fixture: Fixture, willing: Collection[int]) -> None:
    is_walkover = len(willing) == 1
    fixture.outcome = "walkover" if is_walkover else "unplayed"
    fixture.winner = next(iter(willing)) if is_walkover else None


def save(changed: Iterable[Fixture]) -> None:
    rows = [
        {
            "id": each.id,
            "outcome": each.outcome,
            "winner": each.winner,
            "match_id": each.match_id and each.match_id.hex,
        }
        for each in changed
    ]
    for statement in updating(Fixture, rows, by=("id",)):
        run(*statement)


def _can_be_undone(roster: Roster) -> Q:
    """A knockout's result stands once a replay or the next round has come of it."""
    competition = roster.competition
    if not competition.rules.builds_on_results:
        return Q()
    replay = competition.fixtures.filter(
        round=OuterRef("round"), slot=OuterRef("slot"), id__gt=OuterRef("id")
    )
    return Q(~Exists(replay), round=competition.round)


def _settle(roster: Roster, fixture: Fixture, match: Snapshot, decliner: UUID | None) -> None:
    seeds = fixture.tie.seeds  # By seat.
    if match.result and not match.voided:
        (first, *others) = match.result.winners
        fixture.outcome, fixture.winner = "played", None if others else seeds[first]
        return
    staying = {each.seed for each in roster.staying if each.seed}
    if match.abandoned_because == "lapsed":
        willing = [seat for seat in match.seats if seat.accepted]
    elif match.abandoned_because == "declined":
        willing = [seat for seat in match.seats if seat not in match.seats_of(decliner)]
    else:
        willing = []
    settle_unstarted(fixture, staying & {seeds[seat.number] for seat in willing})
