from datetime import datetime, timedelta

from tests.server.test_clocks import lateness
from tests.support.club import Club, singles, url
from tests.support.server import Server
from tests.support.streams import Stream, entries_of


def test_after_a_restart_old_clocks_wait_out_the_grace_and_new_ones_do_not(tmp_path, database):
    with (
        Server(tmp_path, cluster=database, CLOCK_GRACE_SECONDS="13") as server,
        Club(server.url) as club,
    ):
        north, south = club.guest(), club.guest()
        forgotten, resumed = (singles(north, south, turn_seconds=10) for _ in range(2))
        server.stop()
        for match in (forgotten, resumed):
            server.set_deadline(match, -60)
        server.start()

        resumed = north.play(resumed)
        with Stream(north, resumed, timeout=20) as stream:
            (entry,) = entries_of(stream)
        assert entry["kind"] == "timeout"
        assert lateness(entry, datetime.fromisoformat(resumed["deadline"])) < timedelta(seconds=2)

        with Stream(north, forgotten, forgotten["version"], timeout=20) as stream:
            (later,) = entries_of(stream)
        assert later["kind"] == "timeout"
        assert later["created_at"] > entry["created_at"]
        assert north.all(url(forgotten, "moves"))[-1] == later
