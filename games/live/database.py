"""Using the database from a task on the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from django.db import reset_queries

from core import database

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class DatabaseThread:
    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        def as_a_request() -> T:
            database.make_ready()
            try:
                return work(*arguments)
            finally:
                reset_queries()
                database.drop_connection_if_broken()

        return await asyncio.get_running_loop().run_in_executor(self._thread, as_a_request)


in_thread = DatabaseThread("live").run
