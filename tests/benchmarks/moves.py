"""One kind of move against another, and moves against what else the server is doing."""

import gzip
import json
import time
import uuid
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random
from statistics import median

from tests.benchmarks.timing import Caller, admin_of, open_stream
from tests.support.club import PASSWORD, url
from tests.support.late_rounds import golf_at

PLAIN = {"ruleset": "tennis", "seats": ["me", "me"]}
LONG = PLAIN | {"options": {"sets_to_win": 3, "tiebreak": False, "second_serve": True}}


class Table:
    """Plays moves `first` to `last` of one match after another, and keeps their times."""

    def __init__(self, server, setup, first=0, last=10**6):
        self.caller, self.setup, self.span = Caller(server), setup, (first, last)
        self.match, self.times = None, []

    def move(self):
        first, last = self.span
        while not (self.match and self.match["legal_moves"] and self.match["version"] <= last):
            self.match = self.caller.json("matches/", self.setup)
            while self.match["legal_moves"] and self.match["version"] < first:
                self.match = self.caller.play(self.match)
        self.match = self.caller.play(self.match)
        self.times.append(self.caller.milliseconds)


def measure(small, large):
    golf = {"ruleset": "golf", "seats": ["me"] * 8, "options": {"rounds": 18}}
    tables = {
        "plain": Table(small, PLAIN),
        "Golf at a table of eight / a plain move": Table(small, golf),
        "a move with the bot's reply / a plain move": Table(small, {"ruleset": "tennis"}),
        "early": Table(small, PLAIN, 5, 15),
        "move 1,000 / move 10": Table(small, LONG, 950, 1100),
        "a move in the large database / move 10 in the small": Table(large, PLAIN, 5, 15),
    }
    for _ in range(15):  # In turn, so that the machine's moods fall on all alike.
        for table in tables.values():
            for _ in range(20):
                table.move()
    usual = {name: median(table.times) for name, table in tables.items()}
    for name, figure in usual.items():
        if "/" in name:
            base, limit = ("plain", 2) if name.endswith("plain move") else ("early", 1.2)
            yield name, figure / usual[base], limit, "x"

    yield from _seating(small, large)
    yield from late_rounds(small)

    account = {"username": uuid.uuid4().hex, "password": PASSWORD}
    Caller(large).send("players/", account)
    admin, table = admin_of(large), Table(large, PLAIN)
    burst = [lambda: Caller(large).send("tokens/", account)] * 12
    export = [
        lambda: admin.send("exports/cards.csv?all=true&ruleset=golf&until=" + _months_ago(11))
    ]
    for name, jobs in (("a burst of sign-ins", burst), ("a large export", export)):
        quiet = _median_move(table, lambda: len(table.times) < 300)
        with ThreadPoolExecutor(len(jobs)) as threads:
            running = [threads.submit(job) for job in jobs]
            busy = _median_move(table, lambda jobs=running: not all(job.done() for job in jobs))
            for job in running:
                job.result()
        yield f"a move during {name} / before it", busy / quiet, 2, "x"


def late_rounds(server):
    """By the server's CPU time, which Linux gives to the nanosecond."""
    caller = Caller(server)
    player = caller.json("players/me/")["id"]
    caller.headers["Accept-Encoding"] = "gzip"
    tables = [
        {"player": player, "seats": ["me"] * seats, "round": round}
        for seats in (2, 8)
        for round in (1, 99)
    ]
    kinds = {"a move": 0, "a move and 20 pushes": 20}
    matches = iter(golf_at(server, tables * len(kinds)))
    costs = defaultdict(list)

    def ask(path, body=None, *, as_a=None):
        began = _cpu_nanoseconds(server)
        content = caller.send(path, body)
        time.sleep(0.004)  # For the pushes.
        costs[as_a].append((_cpu_nanoseconds(server) - began, len(content)))
        return json.loads(gzip.decompress(content))

    for kind, streams in kinds.items():
        for seats in (2, 8):
            time.sleep(0.2)  # For the last streams to be closed.
            views = {round: ask(url(next(matches))) for round in (1, 99)}
            starts, chance = {round: view["version"] for round, view in views.items()}, Random(0)
            with ExitStack() as stack:
                for view in [*views.values()] * streams:
                    path = f"{url(view, 'stream')}?compress=true"
                    stack.enter_context(open_stream(server, caller, path))
                while views[1]["table"]["round"] == 1 and not views[99]["result"]:
                    for round, view in views.items():
                        move = {
                            "version": view["version"],
                            "move": chance.choice(view["legal_moves"]),
                        }
                        update = ask(url(view, "moves"), move, as_a=(kind, seats, round))
                        views[round] = update["match"]
            for round, view in [*views.items()] * 10:
                page = f"{url(view, 'moves')}?tables=true&limit=100&after={starts[round]}"
                ask(page, as_a=("a replay's page", seats, round))
    for kind in (*kinds, "a replay's page"):
        for seats in (2, 8):
            first, last = (
                [median(each) for each in zip(*costs[kind, seats, round], strict=True)]
                for round in (1, 99)
            )
            what = f"{kind} at {seats} seats in round 99 / in round 1"
            yield f"CPU for {what}", last[0] / first[0], 1.5, "x"
            if not kinds.get(kind):
                yield f"gzipped answer to {what}", last[1] / first[1], 1.5, "x"


def _cpu_nanoseconds(server):
    threads = (each for worker in server.workers() for each in worker.glob("task/*/schedstat"))
    return sum(int(each.read_text().split()[0]) for each in threads)


def _seating(small, large):
    pairs = {server: (Caller(server), Caller(server)) for server in (small, large)}
    times = defaultdict(list)
    for _ in range(100):
        for server, (north, south) in pairs.items():
            match = north.json("matches/", {"ruleset": "tennis", "seats": ["me", "open"]})
            times["create", server].append(north.milliseconds)
            for action in ("join", "resign"):
                south.send(f"matches/{match['id']}/{action}/", {})
                times[action, server].append(south.milliseconds)
    for action in ("create", "join", "resign"):
        ratio = median(times[action, large]) / median(times[action, small])
        yield f"{action} in the large database / in the small", ratio, 1.2, "x"


def _months_ago(months):
    return time.strftime("%Y-%m-%d", time.gmtime(time.time() - months * 30 * 86400))


def _median_move(table, going):
    table.times = []
    table.move()
    while going():
        table.move()
        time.sleep(0.003)  # People do not queue up behind each other's moves.
    return median(table.times)
