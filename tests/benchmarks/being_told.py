"""The inbox against the length of a history, and moves against the streams that they go to."""

import time
from contextlib import ExitStack
from statistics import median

from tests.benchmarks.moves import LONG
from tests.benchmarks.timing import Caller, open_stream, signed_in_as
from tests.support.club import url

INBOX = 10  # Milliseconds.
INVITATIONS = 12


def measure(server):
    """Yield what was timed, the figure, its limit if it has one, and the unit."""
    yield from _inbox(server)
    yield from _streamed_moves(server)


def _inbox(server):
    host, regular, newcomer = Caller(server), signed_in_as(server, "demo-1"), Caller(server)
    times, offers = {regular: [], newcomer: []}, []
    for caller in times:
        invited = [caller.json("players/me/")["id"]]
        setup = {"ruleset": "tennis", "seats": ["me", "open"], "invite": invited}
        offers += [host.json("matches/", setup) for _ in range(INVITATIONS)]
    for _ in range(100):
        for caller, each in times.items():
            caller.send("inbox/")
            each.append(caller.milliseconds)
    for offer in offers:
        host.send(url(offer, "leave"), {})
    usual = median(times[regular])
    yield "inbox/ regular", usual, INBOX, "ms"
    yield "a regular's inbox / a new player's", usual / median(times[newcomer]), None, "x"


class Duel:
    """Two players with these kinds of stream open. Every duel plays the same moves."""

    def __init__(self, stack, server, *kinds):
        self.players = [Caller(server), Caller(server)]
        setup = LONG | {"seats": ["me", "open"], "sandbox": {"seed": "wimbledon"}}
        self.match = self.players[1].json(url(self.players[0].json("matches/", setup), "join"), {})
        paths = {"match": url(self.match, "stream"), "player": "players/me/stream/"}
        self.streams = [
            stack.enter_context(open_stream(server, player, paths[kind]))
            for player in self.players
            for kind in kinds
        ]
        self.answered, self.delivered = [], []

    def move(self):
        mover = self.players[self.match["to_move"]]
        match = mover.json(url(self.match))
        began = time.perf_counter()
        self.match = mover.play(match)
        version = b'"version":%d,' % self.match["version"]
        for stream in self.streams:
            heard = b""
            while version not in heard:
                piece = stream.recv(65536)
                assert piece, "The stream ended."
                heard += piece
        self.delivered.append(1000 * (time.perf_counter() - began))
        self.answered.append(mover.milliseconds)


def _streamed_moves(server):
    with ExitStack() as stack:
        bare, one, both = (
            Duel(stack, server, *kinds) for kinds in ([], ["match"], ["match", "player"])
        )
        for _ in range(400):  # In turn, so that the machine's moods fall on all alike.
            for duel in (bare, one, both):
                duel.move()
    name, answered = "a move with both kinds of stream", median(both.answered)
    yield f"{name} / with match streams", answered / median(one.answered), 1.15, "x"
    yield f"{name} / with none", answered / median(bare.answered), None, "x"
    ratio = median(both.delivered) / median(one.delivered)
    yield f"{name} / with match streams, until every stream has it", ratio, None, "x"
