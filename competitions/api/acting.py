"""Organising and entering. Each answers with the competition, and is safe to repeat."""

from typing import Annotated
from uuid import UUID

from competitions.api.new_competition import EXAMPLE, NewCompetition, read_new_competition
from competitions.api.reading import VisibleCompetition
from competitions.problems import (
    CompetitionFull,
    CompetitionNotOpen,
    CompetitionOver,
    TooFewEntrants,
)
from competitions.schemas import CompetitionView
from competitions.selectors import view_of
from competitions.services import entering, organising
from core.api.endpoints import Endpoint, From
from core.api.reading import Body
from core.problems import Forbidden, NotFound
from games.api.idempotency import CreationHeaders, idempotency_of
from games.rulesets.registry import RULESETS
from players.authentication import Caller
from players.profiles import profile_of


@Endpoint(
    "create_competition",
    "Competitions",
    body_example=EXAMPLE,
    status=201,
    problems=[Forbidden, NotFound],
)
def create(
    caller: Caller,
    body: Annotated[NewCompetition, From(read_new_competition)],
    headers: CreationHeaders,
) -> CompetitionView:
    """Create a league or a knockout.

    Guests cannot. To play in it yourself, enter it as anyone else does.
    """
    created = organising.create_competition(
        organiser=profile_of(caller),
        name=body.name,
        format=body.format,
        rules=RULESETS[str(body.__struct_config__.tag)],
        options=body.options,
        turn_seconds=body.turn_seconds,
        round_seconds=body.round_seconds,
        rated=body.rated,
        visibility=body.visibility,
        circle=body.circle,
        idempotency=idempotency_of(headers.key, body) if headers.key else None,
    )
    return view_of(created, caller.id)


@Endpoint(
    "join_competition", "Competitions", problems=[Forbidden, CompetitionNotOpen, CompetitionFull]
)
def join(caller: Caller, competition: VisibleCompetition, body: Body) -> CompetitionView:
    """Enter an open competition."""
    entering.enter(competition_id=competition, player=profile_of(caller))
    return view_of(competition, caller.id)


@Endpoint("leave_competition", "Competitions")
def leave(caller: Caller, competition: VisibleCompetition, body: Body) -> CompetitionView:
    """Withdraw from a competition.

    Once it has started this is final: you cannot win, and your fixtures are walkovers. A match
    that is in play goes on, but no longer bears on the competition.
    """
    entering.withdraw(competition_id=competition, player=caller.id)
    return view_of(competition, caller.id)


@Endpoint(
    "start_competition", "Competitions", problems=[Forbidden, TooFewEntrants, CompetitionOver]
)
def start(caller: Caller, competition: VisibleCompetition, body: Body) -> CompetitionView:
    """Start your competition. From then on it runs by itself."""
    organising.start(competition_id=competition, caller=caller.id)
    return view_of(competition, caller.id)


@Endpoint("cancel_competition", "Competitions", problems=[Forbidden, CompetitionOver])
def cancel(caller: Caller, competition: VisibleCompetition, body: Body) -> CompetitionView:
    """Cancel your competition.

    Its waiting matches are abandoned, and those in play go on.
    """
    organising.cancel(competition_id=competition, caller=caller.id)
    return view_of(competition, caller.id)


@Endpoint("remove_entrant", "Competitions", problems=[Forbidden, CompetitionOver])
def remove_entrant(
    caller: Caller, competition: VisibleCompetition, player_id: UUID
) -> CompetitionView:
    """Remove an entrant from your competition.

    It is as if they had withdrawn, but they cannot enter again.
    """
    organising.remove_entrant(competition_id=competition, caller=caller.id, player=player_id)
    return view_of(competition, caller.id)
