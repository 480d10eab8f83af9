"""The match that a path names, for a caller who may have it."""

from typing import Annotated

from core.api.endpoints import Call, From
from games.selectors.matches import seated_match, visible_match
from games.store.snapshot import Snapshot


def _visible(call: Call) -> Snapshot:
    return visible_match(viewer=call.caller.id, match_id=call.path["match_id"])


def _seated(call: Call) -> Snapshot:
    return seated_match(player=call.caller.id, match_id=call.path["match_id"])


VisibleMatch = Annotated[Snapshot, From(_visible)]
SeatedMatch = Annotated[Snapshot, From(_seated)]
