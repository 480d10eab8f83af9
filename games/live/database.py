"""The one thread on which a worker's background tasks use the database."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from django.db import reset_queries

from core.database import drop_connection_if_broken

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_thread = ThreadPoolExecutor(1, "background")


async def in_thread(work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    def run() -> T:
        try:
            return work(*arguments)
        finally:
            # As after a request.
            reset_queries()
            drop_connection_if_broken()

    return await asyncio.get_running_loop().run_in_executor(_thread, run)
