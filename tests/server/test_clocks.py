from datetime import datetime, timedelta

from tests.support.club import Club, ok, singles, url
from tests.support.server import Server
from tests.support.streams import Stream, entries_of


def lateness(entry, deadline):
    return datetime.fromisoformat(entry["created_at"]) - deadline


def test_the_server_enforces_each_deadline_once(server, live_club):
    north, south = live_club.guest(), live_club.guest()
    matches = [singles(north, south, turn_seconds=60) for _ in range(12)]
    deadlines = [server.set_deadline(match, 0.5) for match in matches]
    for match, deadline in zip(matches, deadlines, strict=True):
        with Stream(south, match, match["version"]) as stream:
            (entry,) = entries_of(stream)
        assert (entry["kind"], entry["seat"]) == ("timeout", 0)
        assert timedelta(0) <= lateness(entry, deadline) < timedelta(seconds=2)
        assert north.read(match)["result"] == {
            "winners": [1],
            "places": [2, 1],
            "reason": "timeout",
        }


def test_an_unpaired_quick_match_lapses(server, live_club):
    player = live_club.guest()
    match = ok(player.post("matches/quick/", {"ruleset": "tennis"}))
    server.set_deadline(match, 0)
    with Stream(player, match, 0) as stream:
        assert [entry["kind"] for entry in entries_of(stream)] == ["abandon"]


def test_after_a_restart_old_clocks_wait_out_the_grace_and_new_ones_do_not(tmp_path):
    with Server(tmp_path, CLOCK_GRACE_SECONDS="13") as server, Club(server.url) as club:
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
