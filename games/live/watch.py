import asyncio
from collections.abc import Callable
from uuid import UUID

from games.live.news import News

# Past this, a client that is not reading costs no more memory. It catches up from the database.
MOST_UNREAD_ENTRIES = 200


class Watch:
    """One stream or held request. Lives on the event loop."""

    __slots__ = (
        *("match_id", "viewer", "device", "version", "unread", "missed", "ended"),
        *("_doubt", "_waking"),
    )

    def __init__(
        self,
        match_id: UUID,
        viewer: UUID,
        device: str,
        version: int,
        doubt: Callable[[list["Watch"]], None],
    ) -> None:
        self.match_id, self.viewer, self.device = match_id, viewer, device
        self.version = version  # The newest that it has read or has in `unread`.
        self.unread: News | None = None
        # The match may have changed between the caller's read and this moment.
        self.missed = True
        self.ended = False
        self._doubt = doubt
        self._waking: asyncio.Future[None] | None = None

    def offer(self, news: News) -> None:
        if news.match.version <= self.version:
            return
        backlog = self.unread.entries if self.unread else []
        if news.entries[0].version > self.version + 1 or len(backlog) > MOST_UNREAD_ENTRIES:
            self.missed = True
        else:
            fresh = news.entries[self.version - news.match.version :]
            self.unread, self.version = News(news.match, backlog + fresh), news.match.version
        self.wake()

    def end(self) -> None:
        self.ended = True
        self.wake()

    def wake(self) -> None:
        if self._waking and not self._waking.done():
            self._waking.set_result(None)

    async def next(self) -> News | None:
        """Wait for the entries after the last ones. None if woken for any other reason."""
        if not (self.unread or self.ended):
            if self.missed:
                self.missed = False
                self._doubt([self])
            self._waking = asyncio.get_running_loop().create_future()
            await self._waking
        news, self.unread = self.unread, None
        return None if self.ended else news
