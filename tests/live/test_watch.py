"""The orders of arrival that a real server produces only now and then."""

import asyncio
from types import SimpleNamespace
from uuid import uuid4

from games.live.hub import Hub
from games.live.news import News
from games.live.watch import MOST_UNREAD_ENTRIES
from games.store.snapshot import Revision

MATCH, PLAYER = uuid4(), uuid4()


def news(first, last, match=MATCH, asides=0):
    entries = [SimpleNamespace(version=version) for version in range(first, last + 1)]
    seats = [SimpleNamespace(player=SimpleNamespace(id=PLAYER)), SimpleNamespace(player=None)]
    return News(
        SimpleNamespace(
            id=match,
            version=last,
            revision=Revision(last, asides),
            seats=seats,
            is_over=False,
            seats_of=str,
        ),
        entries,
    )


def read(watch):
    """The versions that the watch has ready, without waiting for more."""

    async def attempt():
        asyncio.get_running_loop().call_soon(watch.wake)
        return await watch.next()

    ready = asyncio.run(attempt())
    return [entry.version for entry in ready.entries] if ready else []


def test_a_new_watch_asks_whether_it_has_already_missed_something():
    hub = Hub()
    with hub.watch(MATCH, uuid4(), "device", {MATCH: Revision(3)}) as watch:
        assert read(watch) == []
        assert hub.to_check == {watch}
    assert not hub.to_check
    assert not hub.is_watched(MATCH)


def test_overlaps_are_trimmed_and_gaps_sent_to_the_database():
    hub = Hub()
    with hub.watch(MATCH, uuid4(), "device", {MATCH: Revision(3)}) as watch:
        read(watch)
        hub.to_check.clear()
        for first, last in ((1, 3), (2, 4), (4, 4), (5, 6), (8, 8)):
            hub.deliver(news(first, last))
        assert read(watch) == [4, 5, 6]
        assert read(watch) == []
        assert hub.to_check == {watch}


def test_an_aside_is_news_once_and_hides_no_entry():
    hub = Hub()
    with hub.watch(MATCH, uuid4(), "device", {MATCH: Revision(3)}) as watch:
        read(watch)
        hub.to_check.clear()
        hub.deliver(news(4, 3, asides=1))
        assert asyncio.run(watch.next()).entries == []
        hub.deliver(news(4, 3, asides=1))
        assert not watch.unread
        hub.deliver(news(5, 4, asides=2))  # It has overtaken entry 4.
        assert read(watch) == []
        assert hub.to_check == {watch}


def test_a_watch_that_is_never_read_keeps_a_bounded_backlog():
    hub = Hub()
    with hub.watch(MATCH, uuid4(), "device", {MATCH: Revision(0)}) as watch:
        for version in range(1, 5000):
            hub.deliver(news(version, version))
        assert read(watch) == list(range(1, MOST_UNREAD_ENTRIES + 2))


def test_a_watch_on_a_player_hears_of_each_of_their_matches():
    hub, other = Hub(), uuid4()
    with (
        hub.watch(PLAYER, PLAYER, "device", {MATCH: Revision(3)}) as watch,
        hub.watch(other_player := uuid4(), other_player, "device", {}) as elsewhere,
    ):
        for each in (news(3, 4), news(9, 10, other), news(5, 5)):
            hub.deliver(each)
        latest = [asyncio.run(watch.next()).match for _ in range(2)]
        assert [(each.id, each.version) for each in latest] == [(MATCH, 5), (other, 10)]
        assert not watch.unread
        assert not elsewhere.unread

        hub.to_check.clear()
        hub.moved_on([other, PLAYER], other, Revision(10))
        assert not hub.to_check
        hub.moved_on([other, PLAYER], other, Revision(11))
        assert hub.to_check == {watch}
