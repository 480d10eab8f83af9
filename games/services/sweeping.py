"""Ending the turns whose time is up."""

import logging
from collections.abc import Sequence
from uuid import UUID

from django.db import Error
from django.utils import timezone

from core import database
from games.services import clocks, outages
from games.services.changing import change_matches

logger = logging.getLogger(__name__)

AT_ONCE = 250


def sweep() -> None:
    """Every worker sweeps. Each skips the matches that another has in hand, so they share."""
    # Only a probe made after a deadline shows that the player could have moved right up to it.
    moment = min(timezone.now() - clocks.BENEFIT_OF_THE_DOUBT, outages.known_good_at())
    overdue = clocks.overdue_matches(moment)
    for first in range(0, len(overdue), AT_ONCE):
        _end_turns(overdue[first : first + AT_ONCE])
        database.let_others_write()


def _end_turns(match_ids: Sequence[UUID]) -> None:
    """One match that cannot be ended does not keep the others from it."""
    try:
        change_matches(match_ids, skip_locked=True)
    except Exception as error:
        if isinstance(error, Error) and database.is_unavailable(error):
            raise
        if len(match_ids) == 1:
            logger.exception("Could not end the turn in match %s", *match_ids)
            return
        half = len(match_ids) // 2
        _end_turns(match_ids[:half])
        _end_turns(match_ids[half:])
