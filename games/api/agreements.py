"""Finishing or pausing by agreement, and reactions."""

from typing import Annotated

from msgspec import Meta

from core.api.endpoints import Endpoint
from core.api.reading import Body
from core.problems import Fault, Invalid
from games.api.matches import SeatedMatch
from games.api.queries import Version
from games.perspective import MatchView, match_view
from games.problems import CannotPropose, MatchNotActive, NotSeated
from games.services.play import agreeing
from games.store.snapshot import ProposalKind, ReactionKind
from players.authentication import Caller

LONGEST_PAUSE = 30


class NewProposal(Body):
    kind: ProposalKind
    days: Annotated[
        Annotated[int, Meta(ge=1, le=LONGEST_PAUSE)] | None, Meta(description="For a pause.")
    ] = None
    games: Annotated[
        Version | None,
        Meta(description="For a finish: refuse it unless this many games or rounds have ended."),
    ] = None


class NewReaction(Body):
    kind: ReactionKind


@Endpoint(
    "make_proposal",
    "Agreements",
    lane="quick",
    body_example={"kind": "pause", "days": 7},
    problems=[NotSeated, MatchNotActive, CannotPropose],
)
def make_proposal(caller: Caller, match: SeatedMatch, body: NewProposal) -> MatchView:
    """Propose to finish or to pause, or accept that proposal.

    It is agreed once every person who has not left has accepted. Play goes on meanwhile.
    """
    if body.kind == "pause" and body.days is None:
        raise Invalid(
            Fault("days", "required", f"A pause needs `days`, from 1 to {LONGEST_PAUSE}.")
        )
    if body.kind == "finish" and body.days is not None:
        raise Invalid(Fault("days", "conflict", "Only a pause has `days`."))
    proposed = agreeing.propose(
        match=match, player=caller.id, kind=body.kind, days=body.days, games=body.games
    )
    return match_view(proposed, caller.id)


@Endpoint("decline_proposal", "Agreements", lane="quick", problems=[NotSeated])
def decline_proposal(caller: Caller, match: SeatedMatch) -> MatchView:
    """Decline the proposal, or withdraw it."""
    return match_view(agreeing.decline(match=match, player=caller.id), caller.id)


@Endpoint(
    "send_reaction",
    "Agreements",
    lane="quick",
    body_example={"kind": "well_played"},
    status=204,
    problems=[NotSeated, MatchNotActive],
)
def send_reaction(caller: Caller, match: SeatedMatch, body: NewReaction) -> None:
    """Say one of a few fixed things to the table, during the match or after it."""
    agreeing.react(match=match, player=caller.id, kind=body.kind)
