"""Proposals and reactions. They are asides, so they never make anyone's move stale.

Someone's leaving can also complete an agreement, which `progress.advance` then carries out.
"""

from datetime import timedelta
from functools import cache
from uuid import UUID

from django.db.models import Q
from msgspec import structs

from games import agreements, limits
from games.problems import HAVE_LEFT, CannotPropose, MatchNotActive, NotSeated
from games.selectors.access import apart_from
from games.services.play import progress
from games.services.play.changing import change_match
from games.store.change import Change
from games.store.snapshot import Proposal, ProposalKind, Reaction, ReactionKind, Snapshot
from players.models import Player

# Within these times, the same request again is taken for a repeat.
SAME_PAUSE, SAME_REACTION = timedelta(minutes=10), timedelta(seconds=5)


def propose(
    *, match: Snapshot, player: UUID, kind: ProposalKind, days: int | None, games: int | None
) -> Snapshot:
    """Or accept, if this is what stands. `games` is how many the player had seen finished."""

    @cache  # Once, however often the match moves on meanwhile.
    def count_proposal() -> None:
        limits.PROPOSALS.spend((player, match.id))

    def agree(change: Change) -> None:
        match = change.match
        if _is_done(change, kind, days):
            return
        own = _seats_in_play(match, player)
        if reason := agreements.why_not(match, kind):
            raise CannotPropose(reason)
        if kind == "finish" and games not in (None, match.games_finished):
            raise CannotPropose("Another round or game has ended since. Look at the score again.")
        standing = match.proposal or Proposal(kind, days, [], match.games_finished, change.now)
        if (standing.kind, standing.days) != (kind, days):
            raise CannotPropose("Another proposal stands. Accept or decline that one first.")
        if not match.proposal:  # An answer is never limited.
            count_proposal()
        if new := [seat for seat in own if seat not in standing.agreed]:
            change.note_aside()
            match.proposal = structs.replace(standing, agreed=[*standing.agreed, *new])
            if not match.seats_asked:
                progress.carry_out(change, match.proposal, actor=player)

    return change_match(match, agree).match


def decline(*, match: Snapshot, player: UUID) -> Snapshot:
    """Or withdraw. Either ends the proposal for everyone."""

    def drop(change: Change) -> None:
        if change.match.proposal:
            _seats_in_play(change.match, player)
            change.note_aside()
            change.match.proposal = None

    return change_match(match, drop).match


def react(*, match: Snapshot, player: UUID, kind: ReactionKind) -> None:
    """Nobody is told that theirs did not reach someone, as that would show a block."""
    limits.REACTIONS.spend(player)
    others = Player.objects.filter(id__in=[seat.player.id for seat in match.seats if seat.player])
    deaf = others.filter(apart_from(player, "id") | Q(mutes_reactions=True)).exclude(id=player)
    unwilling = set(deaf.values_list("id", flat=True))

    def say(change: Change) -> None:
        match = change.match
        if not match.started_at:
            raise MatchNotActive("Reactions are for a match that has started.")
        own = [seat.number for seat in match.seats_of(player)]
        if not own:
            raise NotSeated
        seat = match.to_move if match.to_move in own else own[0]
        latest = {each.seat: each for each in match.reactions or ()}
        last = latest.get(seat)
        if last and last.kind == kind and change.now - last.created_at < SAME_REACTION:
            return
        hidden = [
            each.number for each in match.seats if each.player and each.player.id in unwilling
        ]
        latest[seat] = Reaction(seat, kind, change.now, hidden)
        change.note_aside()
        match.reactions = [latest[number] for number in sorted(latest)]

    limits.REACTIONS_IN_A_MATCH.spend((player, match.id))
    change_match(match, say)


def _seats_in_play(match: Snapshot, player: UUID) -> list[int]:
    if match.status != "active":
        raise MatchNotActive.given(match)
    if seats := match.held_by(player):
        return seats
    raise NotSeated(HAVE_LEFT)


def _is_done(change: Change, kind: ProposalKind, days: int | None) -> bool:
    match = change.match
    if kind == "finish":
        return bool(match.result and match.result.reason == "agreed")
    if match.proposal or not (match.paused_until and days):
        return False
    return abs(change.now + timedelta(days) - match.paused_until) < SAME_PAUSE
