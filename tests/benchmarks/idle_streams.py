"""The memory and CPU of 5,000 idle streams: 2,500 matches, each watched by its two players."""

import os
import re
import resource
import socket
import tempfile
import time
from pathlib import Path

from tests.benchmarks.timing import Caller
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


def open_stream(server, player, match):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=10)
    request = f"GET /api/v1/{url(match, 'stream')} HTTP/1.1\r\nHost: localhost\r\n"
    connection.sendall(
        f"{request}Authorization: {player.headers['Authorization']}\r\n\r\n".encode()
    )
    assert connection.recv(65536).startswith(b"HTTP/1.1 200")
    return connection


def main():
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        seats = []
        for _ in range(MATCHES):
            north, south = Caller(server), Caller(server)
            match = north.json("matches/", {"ruleset": "tennis", "seats": ["me", "open"]})
            south.send(url(match, "join"), {})
            north.connection.close()
            south.connection.close()
            seats += [(north, match), (south, match)]
        memory = resident_kib(server)
        streams = [open_stream(server, *seat) for seat in seats]
        time.sleep(1)
        cpu = cpu_seconds(server)
        time.sleep(IDLE_SECONDS)
        print(f"{len(streams)} idle streams, two workers")
        print(f"memory: {(resident_kib(server) - memory) / len(streams):.1f} KiB each")
        print(f"CPU: {(cpu_seconds(server) - cpu) / IDLE_SECONDS:.1%} of a core in all")


if __name__ == "__main__":
    main()
