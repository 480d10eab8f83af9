"""Taking posted moves through their lane, as many at a time as are waiting."""

import logging
from collections.abc import Callable, Sequence
from datetime import datetime
from uuid import UUID

from django.db import Error
from django.http import HttpResponseBase

from config.server.callers import Callers
from config.server.lanes import Caller, Lanes
from core import database
from core.problems import Unavailable
from games.services import batching, clocks

logger = logging.getLogger(__name__)

Respond = Callable[[batching.Place | None], HttpResponseBase]


async def play(
    lanes: Lanes,
    callers: Callers,
    caller: Caller,
    match_id: UUID,
    digest: str | None,
    arrival: datetime,
    respond: Respond,
) -> HttpResponseBase:
    """A move is played even if its sender has gone, as their clock is running."""
    responses: list[HttpResponseBase] = []
    place = batching.Place(match_id, digest, lambda own: responses.append(respond(own)))
    with clocks.MoveInHand(match_id, arrival):
        await lanes["moves"].run(caller, place)
        if digest and place.holder and caller.key == digest:
            caller = callers.remember(digest, place.holder)
        if place.is_settled:
            return responses[0]
        response: HttpResponseBase = await lanes["quick"].run(caller, lambda: respond(None))
        return response


def play_together(places: Sequence[batching.Place]) -> None:
    database.make_ready()
    try:
        batching.play_together(places)
    except Error as error:
        logger.error("The database is unavailable: %s", error)
        raise Unavailable from None
    finally:
        if not all(place.is_settled for place in places):
            database.drop_connection_if_broken()
