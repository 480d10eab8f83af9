"""The watches of this process."""

import asyncio
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from uuid import UUID

from django.conf import settings
from django.db import transaction

from core.database import IS_POSTGRESQL
from games import limits
from games.live.news import News, Topic
from games.live.watch import Watch
from games.models import SignOut
from games.store.snapshot import Revision


class Hub:
    """Only the `announce` methods, and those that only ask, are for other threads."""

    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None
        self.tell_others: Callable[[Sequence[News] | UUID], None] = lambda message: None
        self.to_check: set[Watch] = set()
        self.has_work = asyncio.Event()
        self._by_topic: dict[Topic, set[Watch]] = {}
        self._by_viewer: dict[UUID, set[Watch]] = {}
        self._closed = False
        self.open_watches, self.capacity = 0, math.inf

    def announce(self, news: Sequence[News]) -> None:
        if self.loop:
            self.loop.call_soon_threadsafe(self._spread, news)

    def announce_sign_out(self, player_id: UUID) -> None:
        if self.loop:
            self.loop.call_soon_threadsafe(self._spread, player_id)

    def _spread(self, message: Sequence[News] | UUID) -> None:
        if isinstance(message, UUID):
            self.signed_out(message)
        else:
            for news in message:
                self.deliver(news)
        self.tell_others(message)

    @contextmanager
    def watch(
        self, topic: Topic, viewer: UUID, device: str, revisions: dict[UUID, Revision]
    ) -> Iterator[Watch]:
        watch = Watch(topic, viewer, device, revisions, self.check_soon)
        watch.ended = self._closed or self.is_full() or not self.has_room_for(viewer)
        self.open_watches += 1
        listings = (self._by_topic, topic), (self._by_viewer, viewer)
        for index, key in listings:
            index.setdefault(key, set()).add(watch)
        try:
            yield watch
        finally:
            self.open_watches -= 1
            self.to_check.discard(watch)
            for index, key in listings:
                index[key].remove(watch)
                if not index[key]:
                    del index[key]

    def has_watch_by(self, viewer: UUID) -> bool:
        return viewer in self._by_viewer

    def is_full(self) -> bool:
        return self.open_watches >= self.capacity

    def has_room_for(self, viewer: UUID) -> bool:
        return not settings.RATE_LIMITS or len(self._by_viewer.get(viewer, ())) < limits.STREAMS

    def watches(self) -> list[Watch]:
        return [watch for watches in self._by_topic.values() for watch in watches]

    def is_watched(self, topic: Topic) -> bool:
        return topic in self._by_topic

    def deliver(self, news: News) -> None:
        for watch in self._following(news.topics()):
            watch.offer(news)

    def moved_on(self, topics: Iterable[Topic], match_id: UUID, revision: Revision) -> None:
        """For a change that is known only by its revision."""
        self.check_soon(
            watch for watch in self._following(topics) if watch.is_behind(match_id, revision)
        )

    def signed_out(self, player_id: UUID) -> None:
        self.check_soon(self._by_viewer.get(player_id, ()))

    def _following(self, topics: Iterable[Topic]) -> list[Watch]:
        return [watch for topic in topics for watch in self._by_topic.get(topic, ())]

    def check_soon(self, watches: Iterable[Watch]) -> None:
        """Have their versions and tokens checked against the database."""
        self.to_check.update(watches)
        if self.to_check:
            self.has_work.set()

    def close(self) -> None:
        self._closed = True
        for watch in self.watches():
            watch.end()


hub = Hub()


def announce_sign_out(*player_ids: UUID) -> None:
    """Have these players' watches checked in every worker, as a token may have stopped working."""
    for player_id in player_ids:
        transaction.on_commit(partial(hub.announce_sign_out, player_id))
    if not IS_POSTGRESQL:
        # Other workers poll for new rows, so each is replaced and not updated.
        with transaction.atomic():
            SignOut.objects.filter(player__in=player_ids).delete()
            SignOut.objects.bulk_create(SignOut(player_id=each) for each in player_ids)
