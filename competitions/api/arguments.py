"""The competition that a path names, for a caller who may see it."""

from typing import Annotated
from uuid import UUID

from competitions import selectors
from competitions.services.holding import catch_up
from core.api.endpoints import Call, From


def _visible(call: Call) -> UUID:
    competition_id: UUID = call.path["competition_id"]
    selectors.require_visible(competition_id=competition_id, viewer=call.caller.id)
    # Whoever has just finished a match finds it counted, without waiting for a worker to look.
    catch_up(competition_id)
    return competition_id


VisibleCompetition = Annotated[UUID, From(_visible)]
