"""A database that is put back to an earlier moment, by hand, while its clients play on."""

import sqlite3
import uuid
from contextlib import closing, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import httpx

from tests.support.club import NO_AUTHORITIES
from tests.support.server import SQLITE, eventually


class Backup:
    """The server may be running, as it is in a failover, or stopped, as for a restore."""

    def __init__(self, server):
        self.server, self.name = server, f"test_backup_{uuid.uuid4().hex}"

    def __enter__(self):
        return self

    def __exit__(self, *error):
        if self.server.cluster:
            self.server.on_cluster(f"DROP DATABASE IF EXISTS {self.name}")

    def take(self):
        server = self.server
        if not server.cluster:
            return self._copy_file(SQLITE, self.name)
        # A database can be copied only while nobody is connected to it.
        server.on_cluster(f"ALTER DATABASE {server.database} ALLOW_CONNECTIONS false")
        server.on_cluster(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
            f"WHERE datname = '{server.database}' AND usename = current_user"
        )
        self._copy_database(server.database, self.name)
        server.on_cluster(f"ALTER DATABASE {server.database} ALLOW_CONNECTIONS true")
        return self._await_server()

    def put_back(self):
        server = self.server
        if not server.cluster:
            return self._copy_file(self.name, SQLITE)
        server.on_cluster(f"DROP DATABASE {server.database} WITH (FORCE)")
        self._copy_database(self.name, server.database)
        return self._await_server()

    def _copy_file(self, source, target):
        folder = self.server.log.parent
        with (
            closing(sqlite3.connect(folder / source, timeout=10)) as reading,
            closing(sqlite3.connect(folder / target, timeout=10)) as writing,
        ):
            reading.backup(writing)

    def _copy_database(self, source, target):
        self.server.on_cluster(f"CREATE DATABASE {target} TEMPLATE {source}")

    def _await_server(self):
        health = f"{self.server.url}/healthz/"
        if self.server.process.poll() is None:
            eventually(lambda: httpx.get(health, verify=NO_AUTHORITIES).is_success)


@contextmanager
def before_moves(server, mishaps, unanswered=None):
    """A proxy that calls `mishaps[n]` as the nth move arrives. Gives its URL, and each's status."""
    statuses = []

    class Proxy(BaseHTTPRequestHandler):
        def forward(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            is_move = self.path.endswith("/moves/")
            if is_move:
                statuses.append(None)
                mishaps.get(len(statuses), lambda: None)()
                if len(statuses) == unanswered:
                    return
            sent = {"headers": dict(self.headers), "content": body}
            with http.stream(self.command, self.path, **sent) as answer:
                if is_move:
                    statuses[-1] = answer.status_code
                self.send_response_only(answer.status_code)
                for name in ("Content-Type", "Content-Encoding", "Content-Length"):
                    if name in answer.headers:
                        self.send_header(name, answer.headers[name])
                self.end_headers()
                # Either end may hang up on a stream.
                with suppress(OSError, httpx.TransportError):
                    for chunk in answer.iter_raw():
                        self.wfile.write(chunk)

        do_GET = do_POST = forward

    with (
        httpx.Client(base_url=server.url, timeout=40, verify=NO_AUTHORITIES) as http,
        ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy,
    ):
        Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{proxy.server_port}", statuses
        finally:
            proxy.shutdown()
