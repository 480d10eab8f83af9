"""Each worker carries on whichever competitions have a `Nudge` that is due."""

import logging
from datetime import timedelta
from functools import partial

from django.utils import timezone

from competitions.models import Nudge
from competitions.services import holding
from core import database
from core.sql import Due, poll
from games.background import Task, repeat
from games.live.database import DatabaseThread

logger = logging.getLogger(__name__)

AFTER_A_FAILURE = timedelta(seconds=30)
LOOK_EVERY_SECONDS = 0.25


def keep_running(thread: DatabaseThread) -> Task:
    return partial(repeat, thread, catch_up_all, LOOK_EVERY_SECONDS)


def catch_up_all() -> None:
    now = timezone.now()
    if not any(poll(Due(Nudge, "at", now))):
        return
    due = Nudge.objects.filter(at__lte=now)
    for competition_id in set(due.values_list("competition", flat=True)):
        try:
            holding.catch_up(competition_id)
        except Exception as error:
            if database.is_unavailable(error):
                raise
            logger.exception("Could not carry on competition %s", competition_id)
            due.filter(competition=competition_id).update(at=now + AFTER_A_FAILURE)
        database.let_others_write()
