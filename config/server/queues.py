"""A queue in which callers take turns, by how much time their work has cost."""

from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(slots=True)
class _Line(Generic[T]):
    spent: float
    waiting: deque[T] = field(default_factory=deque)


class FairQueue(Generic[T]):
    """Start-time fair queuing. A caller has one item out at a time, until it is `charge`d."""

    def __init__(self) -> None:
        self._lines: dict[Hashable, _Line[T]] = {}
        self._ready: list[tuple[float, int, Hashable]] = []
        self._tickets = count()
        # A newcomer starts level with whoever was served last, so nobody waits for ever.
        self._level = 0.0
        self.depth = 0

    def waiting_for(self, caller: Hashable) -> int:
        return len(self._lines[caller].waiting) if caller in self._lines else 0

    def put(self, caller: Hashable, item: T) -> None:
        if caller not in self._lines:
            self._lines[caller] = _Line(self._level)
            heappush(self._ready, (self._level, next(self._tickets), caller))
        self._lines[caller].waiting.append(item)
        self.depth += 1

    def take(self) -> T | None:
        if not self._ready:
            return None
        self._level, _, caller = heappop(self._ready)
        self.depth -= 1
        return self._lines[caller].waiting.popleft()

    def charge(self, caller: Hashable, seconds: float) -> None:
        line = self._lines[caller]
        if line.waiting:
            line.spent = max(line.spent + seconds, self._level)
            heappush(self._ready, (line.spent, next(self._tickets), caller))
        else:
            del self._lines[caller]

    def drop(self, caller: Hashable, is_unwanted: Callable[[T], bool]) -> list[T]:
        """Take out and return what a caller no longer wants, but for the first in their line."""
        line = self._lines[caller]
        first, *rest = line.waiting
        dropped = [item for item in rest if is_unwanted(item)]
        line.waiting = deque([first, *(item for item in rest if item not in dropped)])
        self.depth -= len(dropped)
        return dropped

    def push_out(self, caller: Hashable) -> T | None:
        """Make room for a caller at the cost of one with many more waiting, if there is one."""
        longest = max((line.waiting for line in self._lines.values()), key=len)
        if len(longest) <= self.waiting_for(caller) + 1:
            return None
        self.depth -= 1
        return longest.pop()
