import time

from tests.support.club import Club, ok
from tests.support.server import Server
from tests.support.streams import PlayerStream


def test_after_thirty_silent_seconds_only_a_seeker_with_a_stream_is_paired(tmp_path):
    def quick(player, ruleset):
        return ok(player.post("matches/quick/", {"ruleset": ruleset}))

    with Server(tmp_path) as server, Club(server.url) as club:
        gone, waiting, first, second = (club.guest() for _ in range(4))
        quick(gone, "tennis")
        seek = quick(waiting, "golf")
        with PlayerStream(waiting):
            time.sleep(32)
            assert quick(first, "tennis")["status"] == "waiting"
            assert quick(second, "golf")["id"] == seek["id"]
