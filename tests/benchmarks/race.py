"""`make race`: Card Club against boardgame.io and against 0.2.0, in turn, on one PostgreSQL."""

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
ROUNDS = int(os.environ.get("ROUNDS", 3))


class Contender(NamedTuple):
    name: str
    flags: tuple[str, ...] = ()
    on_sqlite: bool = False


BOARDGAME, RELEASE = Contender("boardgame.io"), Contender("0.2.0")
MINIMAL = Contender("PostgreSQL", ("--minimal",))
COMPRESSED = Contender("PostgreSQL, compressed", ("--minimal", "--compress"))
SQLITE = Contender("SQLite", ("--minimal",), on_sqlite=True)
AGAINST_RELEASE = (RELEASE, Contender("without Prefer"))


class Heat(NamedTuple):
    """The first contender is the baseline of the others."""

    contenders: tuple[Contender, ...]
    matches: int = 64
    seconds: int = 6
    slow_flush: bool = False
    flags: tuple[str, ...] = ()


HEATS = {
    "64 matches": Heat((BOARDGAME, MINIMAL, COMPRESSED, SQLITE), seconds=50),
    "64 matches, 3 ms flush": Heat((BOARDGAME, MINIMAL), seconds=50, slow_flush=True),
    "1 match": Heat((BOARDGAME, MINIMAL), matches=1, seconds=8),
    "Tennis": Heat(AGAINST_RELEASE),
    "Tennis, 1 match": Heat(AGAINST_RELEASE, matches=1),
    "Tennis on SQLite": Heat(tuple(each._replace(on_sqlite=True) for each in AGAINST_RELEASE)),
    "Tennis against bot": Heat(AGAINST_RELEASE, flags=("--bot",)),
    "Golf": Heat(AGAINST_RELEASE, flags=("--ruleset=golf",)),
    "Golf against bot": Heat(AGAINST_RELEASE, flags=("--ruleset=golf", "--bot")),
}
FIGURES = ("moves_per_second", "p99_ms", "bytes_per_move")


def race(database_url):
    if not (PEER / "node_modules").exists():
        subprocess.run(["npm", "install", "--no-audit", "--no-package-lock"], cwd=PEER, check=True)
    ratios = {}
    with _release() as release:
        for _ in range(ROUNDS):
            for title, heat in HEATS.items():
                baseline, *ours = (
                    _run(each, heat, database_url, release) for each in heat.contenders
                )
                for contender, outcome in zip(heat.contenders[1:], ours, strict=True):
                    row = f"{title}: {contender.name} / {heat.contenders[0].name}"
                    ratios.setdefault(row, []).append([outcome[k] / baseline[k] for k in FIGURES])
    for row, rounds in ratios.items():
        print(row)
        for figure, each in zip(FIGURES, zip(*rounds, strict=True), strict=True):
            print(f"  {figure}: {median(each):.2f}x, from {min(each):.2f}x to {max(each):.2f}x")


@contextmanager
def _release():
    with tempfile.TemporaryDirectory() as folder:
        unpack_release(RELEASE.name, folder)
        subprocess.run(["make", "-s", ".venv/requirements.installed"], cwd=folder, check=True)
        yield Path(folder)


def _run(contender, heat, database_url, release):
    """Each gets an empty database."""
    name, flags = contender.name, (*heat.flags, *contender.flags)
    with ExitStack() as stack:
        data = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server = Server(data, cluster="" if contender.on_sqlite else database_url, WORKERS="")
        server.command, server.serving = ["make"], ["run"]
        server.folder = release if name == RELEASE.name else ROOT
        if server.cluster:
            server.on_cluster(f"CREATE DATABASE {server.database}")
            server.on_cluster("CHECKPOINT")
        if heat.slow_flush:
            for setting in ("commit_delay = 3000", "commit_siblings = 0"):
                server.on_cluster(f"ALTER DATABASE {server.database} SET {setting}")
        stack.enter_context(_peer(server) if contender == BOARDGAME else server)
        target = "boardgame" if contender == BOARDGAME else "cardclub"
        command = ["node", "load.js", f"--target={target}", f"--url={server.url}"]
        command += [f"--matches={heat.matches}", f"--seconds={heat.seconds}", *flags]
        outcome = subprocess.run(command, cwd=PEER, capture_output=True, check=True, text=True)
    print(name, *flags, outcome.stdout.strip(), flush=True)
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
