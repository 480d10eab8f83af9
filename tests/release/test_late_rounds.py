"""The last of 99 rounds against the first, in bytes, and the end of the longest match."""

from contextlib import ExitStack
from random import Random
from statistics import mean

import pytest

from games.records.verify import verify
from games.services.play.progress import MOVE_LIMIT
from tests.release.test_bytes import Wire
from tests.support.club import Club, ok, url
from tests.support.late_rounds import golf_at
from tests.support.server import Server

TABLES = {"two": ["me"] * 2, "eight": ["me"] * 8, "seven bots": ["me", *["easy_bot"] * 7]}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("late"), WORKERS="1") as server:
        yield server


@pytest.fixture
def player(server):
    with Club(server.url) as club:
        yield club.guest()


def costs_of_a_round(server, player, match):
    """A move with a minimal answer, its push, and an entry on a replay's page."""
    with ExitStack() as stack:
        mover, stream = (stack.enter_context(Wire(server)) for _ in range(2))
        mover.headers["authorization"] = player.headers["Authorization"]
        pushes, chance = stream.follow(url(match, "stream"), mover), Random(0)
        first = view = next(pushes)
        moves, pushed = [], []
        while view["table"]["scores"] == first["table"]["scores"]:
            mover.bytes = stream.bytes = 0
            mover.move(view, chance)
            view = next(pushes)
            moves.append(mover.bytes)
            pushed.append(stream.bytes)
    page = player.get(url(match, "moves"), tables="true", after=first["version"], limit=500)
    assert page.headers["Content-Encoding"] == "gzip"
    entry = page.num_bytes_downloaded / len(page.json()["results"])
    # A stream may widen its window with the first push, and does so only once.
    return {"move": mean(moves), "push": mean(pushed[1:]), "replay": entry}


@pytest.mark.parametrize("seats", TABLES.values(), ids=TABLES)
def test_round_99_takes_little_more_than_round_1(server, player, seats):
    tables = [{"player": player.id, "seats": seats, "round": each} for each in (1, 99)]
    first, last = (costs_of_a_round(server, player, each) for each in golf_at(server, tables))
    assert last["move"] <= 1.5 * first["move"]
    assert last["push"] <= 1.5 * first["push"]
    # Each table holds every score, and gzip can refer back to only 258 bytes at a time.
    assert last["replay"] <= (1.5 if len(seats) == 2 else 2.2) * first["replay"]


def test_eight_seats_finish_on_their_totals_at_the_move_limit(server, player):
    table = {"seats": ["me"] * 8, "moves": MOVE_LIMIT - 2, "round": 100, "reshuffle": True}
    (match,) = golf_at(server, [table | {"player": player.id}])
    match = player.play(player.read(match))
    assert match["status"] == "active"
    match = player.play(match)
    scores, totals = match["table"]["scores"], match["table"]["totals"]
    assert totals == [sum(each) for each in zip(*scores, strict=True)]
    assert match["result"]["reason"] == "move_limit"
    assert match["result"]["places"] == [1 + sum(t < total for t in totals) for total in totals]
    assert match["ending"] == f"Finished at the limit on moves after {len(scores)} rounds."
    record = player.request("GET", url(match, "record"), checked=False)
    assert verify(record.content).result.reason == "move_limit"
    assert ok(player.act(match, "rematch"))["table"]["totals"] == [0] * 8
