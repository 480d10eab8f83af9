"""Card Club against boardgame.io, in turn, on one machine and one PostgreSQL."""

import json
import os
import socket
import subprocess
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path
from statistics import median

from tests.support.server import Server, eventually, free_port

ROUNDS = int(os.environ.get("ROUNDS", 2))
SECONDS = {64: 50, 1: 8}  # By the number of matches at once.


def race(folder, database_url):
    results = {}
    for _ in range(ROUNDS):
        for matches in SECONDS:
            contenders = ["boardgame.io", "PostgreSQL"] + ["SQLite"] * (matches > 1)
            for name in contenders:
                with ExitStack() as stack:
                    outcome = _load(
                        folder, name, _serve(stack, folder, name, database_url), matches
                    )
                print(name, json.dumps(outcome), flush=True)
                results.setdefault((name, matches), []).append(outcome)
    for (name, matches), outcomes in results.items():
        speed, p99 = (
            median(
                ours[figure] / theirs[figure]
                for ours, theirs in zip(outcomes, results["boardgame.io", matches], strict=True)
            )
            for figure in ("moves_per_second", "p99_ms")
        )
        if name != "boardgame.io":
            print(
                f"{name}, {matches} at once: {speed:.2f}x the moves per second, {p99:.2f}x the p99"
            )


def _serve(stack, folder, name, database_url):
    """Each gets an empty database. Returns the address."""
    data = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    if name == "SQLite":
        return stack.enter_context(Server(data, cluster="", WORKERS="1")).url
    server = stack.enter_context(Server(data, cluster=database_url))
    if name == "PostgreSQL":
        return server.url
    server.stop()
    port = free_port()
    environment = server.environment | {"PORT": str(port)}
    node = subprocess.Popen(
        ["node", "server.js"], cwd=folder, env=environment, stdout=subprocess.DEVNULL
    )
    stack.callback(node.wait)
    stack.callback(node.terminate)

    def is_listening():
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    eventually(is_listening)
    return f"http://127.0.0.1:{port}"


def _load(folder, name, url, matches):
    target = "boardgame" if name == "boardgame.io" else "cardclub"
    options = [
        "--target",
        target,
        "--url",
        url,
        "--matches",
        matches,
        "--seconds",
        SECONDS[matches],
    ]
    command = ["node", "load.js", *map(str, options), "--streams"]
    return json.loads(subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout)
