"""The threads that do each kind of work, and the bounded queue before them."""

import asyncio
import math
from collections import Counter
from collections.abc import Callable, Hashable
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass
from time import perf_counter
from typing import Any, NamedTuple

from django.conf import settings
from django.core.exceptions import RequestAborted

from config.server.queues import FairQueue
from core.lanes import Lane
from core.problems import Problem, Throttled, Unavailable

# Each thread keeps a database connection.
THREADS: dict[Lane, int] = {
    "moves": 2,
    "instant": 1,
    "quick": 2,
    "slow": 2,
    "password": 1,
    "bulk": 1,
}
MOST_WAITING = 1000


class Caller(NamedTuple):
    key: Hashable
    share: int = MOST_WAITING  # How many of its requests may wait in one lane.


@dataclass(slots=True)
class Job:
    caller: Hashable
    work: Callable[[], Any]
    is_unwanted: Callable[[], bool]
    future: asyncio.Future[Any]
    outcome: Any = None
    seconds: float = 0

    def run(self) -> None:
        began = perf_counter()
        try:
            self.outcome = self.work()
        except Exception as error:
            self.outcome = error
        self.seconds += perf_counter() - began

    def settle(self, outcome: Any) -> None:
        if self.future.cancelled():
            return
        if isinstance(outcome, Exception):
            self.future.set_exception(outcome)
        else:
            self.future.set_result(outcome)


class WorkLane:
    """All but `_work` runs on the event loop."""

    def __init__(self, threads: Executor, free: int) -> None:
        self._threads, self._free = threads, free
        self.queue = FairQueue[Job]()
        self.refusals = Counter[str]()
        self.last_used_at = -math.inf

    def run(
        self, caller: Caller, work: Callable[[], Any], is_unwanted: Callable[[], bool] = bool
    ) -> asyncio.Future[Any]:
        """Raise a problem if there is no room. The future may also end in one."""
        if settings.RATE_LIMITS and self.queue.waiting_for(caller.key) >= caller.share:
            reason = f"You have {caller.share} requests waiting. Send more once they are answered."
            raise self._refuse(Throttled(1, reason))
        if self.queue.depth >= MOST_WAITING:
            busy = self._refuse(Unavailable("The server is busy. Repeat the request in a moment."))
            if not (greediest := self.queue.push_out(caller.key)):
                raise busy
            greediest.settle(busy)
        loop = asyncio.get_running_loop()
        job = Job(caller.key, work, is_unwanted, loop.create_future())
        self.last_used_at = loop.time()
        self.queue.put(job.caller, job)
        self._hand_out(loop)
        return job.future

    def _refuse(self, problem: Problem) -> Problem:
        self.refusals[problem.code] += 1
        return problem

    def _hand_out(self, loop: asyncio.AbstractEventLoop) -> None:
        while self._free and (job := self._next_wanted()):
            self._free -= 1
            self._threads.submit(self._work, loop, job)

    def _next_wanted(self) -> Job | None:
        while (job := self.queue.take()) and (job.future.cancelled() or job.is_unwanted()):
            self.queue.charge(job.caller, 0)
            job.settle(RequestAborted())
        return job

    def _work(self, loop: asyncio.AbstractEventLoop, job: Job) -> None:
        job.run()
        loop.call_soon_threadsafe(self._finish, loop, job)

    def _finish(self, loop: asyncio.AbstractEventLoop, job: Job) -> None:
        self._free += 1
        self.queue.charge(job.caller, job.seconds)
        job.settle(job.outcome)
        self._hand_out(loop)


Lanes = dict[Lane, WorkLane]


def open_lanes(threads: Callable[[int, str], Executor] = ThreadPoolExecutor) -> Lanes:
    return {lane: WorkLane(threads(count, lane), count) for lane, count in THREADS.items()}
