"""What a member has open as they are removed tells them no more of the circle."""

import json
from concurrent.futures import ThreadPoolExecutor

from tests.support.circles import Larks
from tests.support.club import ok, url
from tests.support.streams import PlayerStream, Stream


def test_the_streams_of_a_removed_member(live_club):
    larks = Larks(live_club)
    own, watched = larks.own[1], larks.others[1]
    fixture = larks.others[-1]

    def play(match):
        mover = next(
            each for each in (larks.keeper, larks.removed) if each.read(match)["legal_moves"]
        )
        return mover.play(mover.read(match))

    play(own)  # So that a worker holds the match, with its seats as a member sees them.
    with (
        ThreadPoolExecutor() as pool,
        Stream(larks.removed, own, timeout=20) as seated,
        Stream(larks.removed, watched, timeout=20) as watching,
        Stream(larks.removed, fixture, timeout=20) as in_the_audience,
        PlayerStream(larks.removed, timeout=20) as everything,
    ):
        for stream in (seated, watching, in_the_audience):
            assert larks.secrets_in(json.dumps(next(stream)))
        everything.until_ready()
        after = {"after": watched["version"], "wait": 10}
        held = pool.submit(larks.removed.get, url(watched, "moves"), **after)
        larks.remove()
        assert list(watching) == list(in_the_audience) == []
        larks.keeper.play(watched)
        assert held.result().status_code == 404 or ok(held.result())["results"] == []

        for _ in range(4):
            moved = play(own)
            told = [seated.until(moved["version"]), everything.until(moved)]
            assert larks.secrets_in(json.dumps(told)) == []
