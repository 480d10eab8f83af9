import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from uuid import UUID

from games.live.news import News, Topic

# Past this, a client that is not reading costs no more memory. It catches up from the database.
MOST_UNREAD_ENTRIES = 200


@dataclass(slots=True, eq=False)
class Watch:
    """One stream or held request, which follows a topic. It lives on the event loop."""

    topic: Topic
    viewer: UUID
    device: str
    # For each match, the newest version that the watch has read or holds in `unread`.
    versions: dict[UUID, int]
    ask_database: Callable[[list["Watch"]], None]
    unread: dict[UUID, News] = field(default_factory=dict)
    # True from the start, since a match may have changed after the caller read it.
    may_have_missed: bool = True
    ended: bool = False
    _waking: asyncio.Future[None] | None = None

    def offer(self, news: News) -> None:
        """Keep the entries that follow on from those that the watch has."""
        match, first_offered = news.match, news.entries[0].version
        had = self.versions.setdefault(match.id, first_offered - 1)
        if match.version <= had:
            return
        backlog = self.unread[match.id].entries if match.id in self.unread else []
        leaves_a_gap = first_offered > had + 1
        if leaves_a_gap or len(backlog) > MOST_UNREAD_ENTRIES:
            self.may_have_missed = True
        else:
            fresh = news.entries[had + 1 - first_offered :]
            self.unread[match.id] = News(match, backlog + fresh)
            self.versions[match.id] = match.version
        self.wake()

    def is_behind(self, match_id: UUID, version: int) -> bool:
        """A match that is new to the watch is followed from this version on."""
        return self.versions.setdefault(match_id, version - 1) < version

    def end(self) -> None:
        self.ended = True
        self.wake()

    def wake(self) -> None:
        if self._waking and not self._waking.done():
            self._waking.set_result(None)

    async def next(self) -> News | None:
        """Wait for a match's next entries. None if woken for any other reason."""
        if not self.unread and not self.ended:
            if self.may_have_missed:
                self.may_have_missed = False
                self.ask_database([self])
            self._waking = asyncio.get_running_loop().create_future()
            await self._waking
        if self.ended or not self.unread:
            return None
        longest_waiting = next(iter(self.unread))
        return self.unread.pop(longest_waiting)
