"""The memory and CPU of 5,000 idle streams of each kind, for the players of 2,500 matches."""

import os
import re
import resource
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from tests.benchmarks.timing import Caller, open_stream
from tests.support.club import url
from tests.support.server import Server

MATCHES = 2500
IDLE_SECONDS = 30


def resident_kib(server):
    statuses = ((worker / "status").read_text() for worker in server.workers())
    return sum(int(re.search(r"VmRSS:\s+(\d+)", status)[1]) for status in statuses)


def cpu_seconds(server):
    stats = ((worker / "stat").read_text().split() for worker in server.workers())
    return sum(int(stat[13]) + int(stat[14]) for stat in stats) / os.sysconf("SC_CLK_TCK")


def cost(server, requests):
    """KiB for each stream, and the share of a core for all."""
    server.stop()  # New workers, which have no freed memory to use again.
    server.start()
    time.sleep(2)
    memory = resident_kib(server)
    with ExitStack() as streams:
        for player, path in requests:
            streams.enter_context(open_stream(server, player, path))
        time.sleep(1)
        cpu = cpu_seconds(server)
        time.sleep(IDLE_SECONDS)
        share = (cpu_seconds(server) - cpu) / IDLE_SECONDS
        return (resident_kib(server) - memory) / len(requests), share


def main():
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    no_notices = {"NOTICE_DELAY_SECONDS": "3600"}  # They would fall on the first kind alone.
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), **no_notices) as server:
        seats = []
        for _ in range(MATCHES):
            north, south = Caller(server), Caller(server)
            match = north.json("matches/", {"ruleset": "tennis", "seats": ["me", "open"]})
            south.send(url(match, "join"), {})
            north.connection.close()
            south.connection.close()
            seats += [(north, match), (south, match)]
        kinds = {
            "match": [(player, url(match, "stream")) for player, match in seats],
            "player": [(player, "players/me/stream/") for player, _ in seats],
        }
        costs = {kind: cost(server, requests) for kind, requests in kinds.items()}
        for kind, requests in kinds.items():
            compressed = [(player, f"{path}?compress=true") for player, path in requests]
            costs[f"compressed {kind}"] = cost(server, compressed)
    print(f"{len(seats)} idle streams, two workers")
    for kind, (memory, cpu) in costs.items():
        print(f"{kind} streams: {memory:.1f} KiB each, {cpu:.1%} of a core in all")
    memory, cpu = (ours / base for ours, base in zip(costs["player"], costs["match"], strict=True))
    print(f"player streams / match streams: memory {memory:.2f}x, CPU {cpu:.2f}x, aim 1x")


if __name__ == "__main__":
    main()
