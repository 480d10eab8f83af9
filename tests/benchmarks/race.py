"""`make race`: Card Club against boardgame.io and against 0.1.0, in turn, on one PostgreSQL."""

import json
import os
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tests.benchmarks.release import unpack_release
from tests.support.server import ROOT, Server, eventually

PEER = Path(__file__).with_name("peer")
ROUNDS = int(os.environ.get("ROUNDS", 2))


class Heat(NamedTuple):
    """The first contender is the baseline of the others."""

    contenders: tuple[str, ...]
    matches: int
    seconds: int
    slow_flush: bool = False
    flags: tuple[str, ...] = ()


AGAINST_PEER, AGAINST_RELEASE = ("boardgame.io", "PostgreSQL"), ("0.1.0", "PostgreSQL")
HEATS = {
    "64 matches": Heat((*AGAINST_PEER, "SQLite"), 64, 50),
    "64 matches, 3 ms flush": Heat(AGAINST_PEER, 64, 50, slow_flush=True),
    "1 match": Heat(AGAINST_PEER, 1, 8),
    "64 matches against bot": Heat(AGAINST_RELEASE, 64, 10, flags=("--bot",)),
    "64 matches of Golf": Heat(AGAINST_RELEASE, 64, 10, flags=("--ruleset=golf",)),
    "64 matches of Golf against bot": Heat(
        AGAINST_RELEASE, 64, 10, flags=("--ruleset=golf", "--bot")
    ),
}


def race(database_url):
    if not (PEER / "node_modules").exists():
        subprocess.run(["npm", "install", "--no-audit", "--no-package-lock"], cwd=PEER, check=True)
    ratios = {}
    with _release() as release:
        for _ in range(ROUNDS):
            for title, heat in HEATS.items():
                baseline, *ours = (
                    _run(name, heat, database_url, release) for name in heat.contenders
                )
                for name, outcome in zip(heat.contenders[1:], ours, strict=True):
                    ratio = [outcome[key] / baseline[key] for key in ("moves_per_second", "p99_ms")]
                    ratios.setdefault(f"{title}: {name} / {heat.contenders[0]}", []).append(ratio)
    for title, rounds in ratios.items():
        speeds, p99s = zip(*rounds, strict=True)
        each = ", ".join(f"{speed:.2f}x" for speed in speeds)
        print(f"{title}: {median(speeds):.2f}x the moves ({each}), {median(p99s):.2f}x the p99")


@contextmanager
def _release():
    with tempfile.TemporaryDirectory() as folder:
        unpack_release(folder)
        subprocess.run(["make", "-s", ".venv/requirements.installed"], cwd=folder, check=True)
        yield Path(folder)


def _run(name, heat, database_url, release):
    """Each gets an empty database."""
    with ExitStack() as stack:
        data = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server = Server(data, cluster="" if name == "SQLite" else database_url, WORKERS="")
        server.command, server.serving = ["make"], ["run"]
        server.folder = release if name == "0.1.0" else ROOT
        if server.cluster:
            server.on_cluster(f"CREATE DATABASE {server.database}")
            server.on_cluster("CHECKPOINT")
        if heat.slow_flush:
            for setting in ("commit_delay = 3000", "commit_siblings = 0"):
                server.on_cluster(f"ALTER DATABASE {server.database} SET {setting}")
        stack.enter_context(_peer(server) if name == "boardgame.io" else server)
        target = "boardgame" if name == "boardgame.io" else "cardclub"
        command = ["node", "load.js", f"--target={target}", f"--url={server.url}"]
        command += [f"--matches={heat.matches}", f"--seconds={heat.seconds}", *heat.flags]
        outcome = subprocess.run(command, cwd=PEER, capture_output=True, check=True, text=True)
    print(name, *heat.flags, outcome.stdout.strip(), flush=True)
    return json.loads(outcome.stdout)


@contextmanager
def _peer(server):
    """On the database and port that Card Club would have had."""

    def is_listening():
        with suppress(OSError), socket.create_connection(("127.0.0.1", server.port)):
            return True

    quietly = {"cwd": PEER, "env": server.environment, "stdout": subprocess.DEVNULL}
    with subprocess.Popen(["node", "server.js"], **quietly) as node:
        try:
            eventually(is_listening)
            yield
        finally:
            node.terminate()
    server.on_cluster(f"DROP DATABASE {server.database} WITH (FORCE)")


if __name__ == "__main__":
    race(os.environ.get("DATABASE_URL") or sys.exit("The race needs a superuser's DATABASE_URL."))
