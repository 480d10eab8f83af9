"""What play costs on the wire, with compressed streams and minimal answers."""

import json
import socket
import zlib
from contextlib import ExitStack
from random import Random

import pytest

from tests.support.club import url
from tests.support.server import Server

# In the race, boardgame.io's move costs 1,751 bytes.
TENNIS_MOVE_BUDGET = 0.55 * 1751
GOLF_PUSH_BUDGET = 400


class Wire:
    """A connection that sends the race's headers, and counts its bytes in both directions."""

    def __init__(self, server):
        self.socket = socket.create_connection(("127.0.0.1", server.port), timeout=20)
        self.file, self.bytes = self.socket.makefile("rb"), 0
        self.headers = {"host": f"127.0.0.1:{server.port}", "connection": "keep-alive"}

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.file.close()
        self.socket.close()

    def _counted(self, data):
        self.bytes += len(data)
        return data

    def _line(self):
        return self._counted(self.file.readline())

    def _ask(self, method, path, headers, body=""):
        lines = [f"{name}: {value}" for name, value in (self.headers | headers).items()]
        request = "\r\n".join([f"{method} /api/v1/{path} HTTP/1.1", *lines, "", body])
        self.socket.sendall(self._counted(request.encode()))
        assert (status := self._line()).startswith(b"HTTP/1.1 2"), status
        return dict(line.lower().split(b": ", 1) for line in iter(self._line, b"\r\n"))

    def post(self, path, body, **headers):
        text = json.dumps(body, separators=(",", ":"))
        headers |= {"content-type": "application/json", "content-length": len(text)}
        length = int(self._ask("POST", path, headers, text).get(b"content-length", 0))
        return json.loads(self._counted(self.file.read(length)) or "null")

    def sign_in(self):
        self.headers["authorization"] = f"Bearer {self.post('players/guest/', {})['token']}"

    def move(self, match, chance):
        body = {"version": match["version"], "move": chance.choice(match["legal_moves"])}
        assert self.post(url(match, "moves"), body, prefer="return=minimal") is None

    def follow(self, path, player):
        """Gives each match that is pushed."""
        accept = {"accept": "text/event-stream", "accept-encoding": "gzip"}
        self._ask("GET", f"{path}?compress=true", player.headers | accept)
        unzip = zlib.decompressobj(wbits=31)
        while size := int(self._line(), 16):
            for line in unzip.decompress(self._counted(self.file.read(size + 2))[:-2]).split(b"\n"):
                if line.startswith(b'data: {"match"'):
                    yield json.loads(line.removeprefix(b"data: "))["match"]


@pytest.fixture
def connect(tmp_path):
    # On SQLite, each push from a second worker would wait for a poll.
    with Server(tmp_path, WORKERS="1") as server, ExitStack() as stack:
        yield lambda: stack.enter_context(Wire(server))


def play_out(connect, **setup):
    """Two people, each choosing from their stream. Gives a move's bytes on each connection."""
    players, streams = [connect(), connect()], [connect(), connect()]
    for player in players:
        player.sign_in()
    match = players[0].post("matches/", setup | {"sandbox": {"seed": "bytes"}})
    players[1].post(url(match, "join"), {})
    pushes = map(Wire.follow, streams, [url(match, "stream")] * 2, players)
    chance, moves = Random(0), 0
    for views in zip(*pushes, strict=True):
        for player, view in zip(players, views, strict=True):
            if view["legal_moves"]:
                player.move(view, chance)
                moves += 1
    assert views[0]["status"] == "finished"
    return [[wire.bytes / moves for wire in wires] for wires in (players, streams)]


def test_a_tennis_move_costs_little_more_than_half_of_the_peers(connect):
    requests, pushes = play_out(connect, ruleset="tennis", seats=["me", "open"])
    assert sum(requests + pushes) <= TENNIS_MOVE_BUDGET


def test_a_push_at_a_full_golf_table_is_small(connect):
    seats = [*["me"] * 7, "open"]
    _, pushes = play_out(connect, ruleset="golf", seats=seats, options={"rounds": 9})
    assert max(pushes) <= GOLF_PUSH_BUDGET
