"""Each worker carries on whichever competitions have been nudged."""

from functools import partial

from competitions.services import holding
from games.background import Task, repeat
from games.live.database import DatabaseThread

LOOK_EVERY_SECONDS = 0.25


def keep_running() -> Task:
    return partial(repeat, DatabaseThread("competitions"), holding.catch_up_all, LOOK_EVERY_SECONDS)
