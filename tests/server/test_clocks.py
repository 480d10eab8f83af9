from datetime import datetime, timedelta

from tests.support.club import ok, singles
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
