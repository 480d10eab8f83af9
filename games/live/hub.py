"""The watches of this process."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from uuid import UUID

from django.conf import settings

from core import limits
from games.live.news import News
from games.live.watch import Watch


class Hub:
    """Only the `announce` methods and `has_room_for` may be called from outside the event loop."""

    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None
        self.tell_others: Callable[[News | UUID], None] = lambda notice: None
        self.doubted: set[Watch] = set()
        self.has_doubts = asyncio.Event()
        self._by_match: dict[UUID, set[Watch]] = {}
        self._by_viewer: Counter[UUID] = Counter()
        self._closed = False

    def announce(self, news: News) -> None:
        if self.loop:
            self.loop.call_soon_threadsafe(self._spread, news)

    def announce_sign_out(self, player_id: UUID) -> None:
        if self.loop:
            self.loop.call_soon_threadsafe(self._spread, player_id)

    def _spread(self, notice: News | UUID) -> None:
        if isinstance(notice, News):
            self.deliver(notice)
        else:
            self.signed_out(notice)
        self.tell_others(notice)

    @contextmanager
    def watch(self, match_id: UUID, viewer: UUID, device: str, version: int) -> Iterator[Watch]:
        watch = Watch(match_id, viewer, device, version, self.doubt)
        watch.ended = self._closed or not self.has_room_for(viewer)
        self._by_viewer[viewer] += 1
        watches = self._by_match.setdefault(match_id, set())
        watches.add(watch)
        try:
            yield watch
        finally:
            watches.remove(watch)
            self.doubted.discard(watch)
            self._by_viewer[viewer] -= 1
            if not self._by_viewer[viewer]:
                del self._by_viewer[viewer]
            if not watches:
                del self._by_match[match_id]

    def has_room_for(self, viewer: UUID) -> bool:
        return not settings.RATE_LIMITS or self._by_viewer[viewer] < limits.STREAMS

    def watches(self) -> list[Watch]:
        return [watch for watches in self._by_match.values() for watch in watches]

    def is_watched(self, match_id: UUID) -> bool:
        return match_id in self._by_match

    def deliver(self, news: News) -> None:
        for watch in self._by_match.get(news.match.id, ()):
            watch.offer(news)

    def moved_on(self, match_id: UUID, version: int) -> None:
        self.doubt(watch for watch in self._by_match.get(match_id, ()) if watch.version < version)

    def signed_out(self, player_id: UUID) -> None:
        self.doubt(watch for watch in self.watches() if watch.viewer == player_id)

    def doubt(self, watches: Iterable[Watch]) -> None:
        """Have their versions and tokens checked against the database."""
        self.doubted.update(watches)
        if self.doubted:
            self.has_doubts.set()

    def close(self) -> None:
        self._closed = True
        for watch in self.watches():
            watch.end()


hub = Hub()
