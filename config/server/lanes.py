"""The threads that do each kind of work. Each keeps its database connection."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from core.lanes import Lane

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

THREADS: dict[Lane, int] = {"moves": 2, "quick": 1, "slow": 2, "password": 1, "bulk": 1}


class Lanes:
    def __init__(self, threads: Callable[[int, str], Executor] = ThreadPoolExecutor) -> None:
        self._threads = {lane: threads(count, lane) for lane, count in THREADS.items()}
        self.last_move_at = -math.inf

    def run(
        self, lane: Lane, work: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> Awaitable[T]:
        loop = asyncio.get_running_loop()
        if lane == "moves":
            self.last_move_at = loop.time()
        return loop.run_in_executor(self._threads[lane], work, *arguments)
