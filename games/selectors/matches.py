"""Finding matches."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from django.db.models import F, QuerySet

from games import invite_codes
from games.models import Match, Seat
from games.models.match import Status
from games.perspective import MatchView, match_view, may_see
from games.problems import NotSeated
from games.store import reading
from games.store.snapshot import Snapshot
from players.problems import NotFound


def visible_match(*, viewer: UUID, match_id: UUID) -> Snapshot:
    return require_visible(reading.load(match_id), viewer)


def seated_match(*, player: UUID, match_id: UUID) -> Snapshot:
    match = visible_match(viewer=player, match_id=match_id)
    if not match.seats_of(player):
        raise NotSeated
    return match


def invited_to(*, viewer: UUID, code: str) -> Snapshot:
    found = Match.objects.filter(invite_code=invite_codes.tidy(code)).values_list("id", flat=True)
    for match in reading.load_many(list(found)).values():
        if may_see(match, viewer):
            return match
    raise NotFound("No waiting match has this code. Check it: the match may have started.")


def require_visible(match: Snapshot | None, viewer: UUID) -> Snapshot:
    # One answer for both, so that nobody can tell a private match from no match.
    if match is None or not may_see(match, viewer):
        raise NotFound("No match that you may see has this id.")
    return match


def matches_of(
    *,
    player: UUID,
    ruleset: str | None = None,
    status: Status | None = None,
    my_turn: bool | None = None,
    opponent: UUID | None = None,
    since: datetime | None = None,
    until: datetime | None = None,
) -> QuerySet[Match]:
    seats = Seat.objects.filter(player=player)
    matches = Match.objects.filter(id__in=seats.values("match"))
    if my_turn is not None:
        to_move = seats.filter(match__to_move=F("number")).values("match")
        matches = matches.filter(id__in=to_move) if my_turn else matches.exclude(id__in=to_move)
    if opponent:
        theirs = Seat.objects.filter(player=opponent).exclude(player=player)
        matches = matches.filter(id__in=theirs.values("match"))
    wanted = {
        "ruleset": ruleset,
        "status": status,
        "finished_at__gte": since,
        "finished_at__lt": until,
    }
    return matches.filter(**{lookup: value for lookup, value in wanted.items() if value})


def lobby(*, ruleset: str | None, status: Status) -> QuerySet[Match]:
    public = Match.objects.filter(visibility="public", status=status)
    return public.filter(ruleset=ruleset) if ruleset else public


def views_of(*, viewer: UUID, match_ids: Sequence[UUID]) -> list[MatchView]:
    found = reading.load_many(match_ids)
    matches = (found[match_id] for match_id in match_ids)
    return [match_view(match, viewer) for match in matches if may_see(match, viewer)]
