"""Connections end, and never leave a move without a file descriptor."""

import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest

from tests.support.club import Club, Device, ok, url
from tests.support.server import Server, eventually, free_port
from tests.support.streams import Stream

HEAD = b"POST /api/v1/players/guest/ HTTP/1.1\r\nHost: localhost\r\n"


def connect(server, sent=b"", receive_buffer=None):
    client = socket.socket()
    if receive_buffer:
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
    client.settimeout(5)
    client.connect(("127.0.0.1", server.port))
    client.sendall(sent)
    return client


def test_a_client_that_stops_sending_or_reading_is_cut_off_and_a_quiet_stream_is_not(tmp_path):
    with Server(tmp_path, cluster="", WORKERS="1") as server, Club(server.url) as club:
        player = club.guest()
        quiet, busy = player.create(), player.create("golf", seats=["me"] * 8)
        with ExitStack() as stack:
            stream = stack.enter_context(Stream(player, quiet, timeout=20))
            next(stream)
            unread = f"GET /api/v1/{url(busy, 'stream')} HTTP/1.1\r\nHost: localhost\r\n"
            unread += f"Authorization: Bearer {player.token}\r\n\r\n"
            stalled = {
                "nothing": connect(server),
                "half a head": connect(server, HEAD),
                "half a body": connect(server, HEAD + b"Content-Length: 9\r\n\r\n{"),
                "half of a second head": connect(server, HEAD + b"\r\n" + HEAD),
                "a trickle": connect(server, HEAD + b"X-Slow: "),
                "an unread stream": connect(server, unread.encode(), receive_buffer=4096),
            }
            give_up = time.monotonic() + 60
            for _ in range(100):
                busy = player.play(busy, checked=False)

            def still_open():
                # The server's ends, as a client with a full buffer is not told.
                table = Path("/proc/net/tcp").read_text()
                return [
                    name
                    for name, client in stalled.items()
                    if re.search(f":{server.port:04X} \\w+:{client.getsockname()[1]:04X} 01", table)
                ]

            assert still_open() == list(stalled)
            while still_open() and time.monotonic() < give_up:
                with suppress(OSError):
                    stalled["a trickle"].send(b"a")
                time.sleep(1)
            assert still_open() == []
            assert stream.until(player.play(quiet)["version"])


def test_streams_are_refused_well_before_descriptors_run_out(tmp_path):
    server = Server(tmp_path, cluster="", WORKERS="1")
    server.command = ["prlimit", "--nofile=100:400", *server.command]
    with server, Club(server.url) as club, ExitStack() as stack:
        assert re.search(r"open files +400 +400", (server.workers()[0] / "limits").read_text())
        player = club.guest()
        match, streams = player.create(), []
        with pytest.raises(httpx.HTTPStatusError, match="503") as refusal:  # noqa: PT012
            for _ in range(400):
                streams.append(stack.enter_context(Stream(player, match, checked=False)))
        assert refusal.value.response.headers["Retry-After"]
        assert 100 < len(streams) < 200
        for _ in range(500):
            stack.enter_context(connect(server))
            time.sleep(0.001)
        with Club(server.url) as afresh:
            version = Device(afresh.http, player.player, player.token).play(match)["version"]
        assert streams[0].until(version)


@pytest.fixture
def pooler(tmp_path, cluster):
    """The URL of a PgBouncer that pools by transaction."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    if not program:
        pytest.skip("This needs PgBouncer.")
    behind, port = urlsplit(cluster), free_port()
    (tmp_path / "pgbouncer.ini").write_text(f"""
        [databases]
        * = host={behind.hostname} port={behind.port} user={behind.username} \
            password={behind.password or "none"}
        [pgbouncer]
        listen_addr = 127.0.0.1
        listen_port = {port}
        unix_socket_dir =
        auth_type = any
        pool_mode = transaction
        ignore_startup_parameters = options
    """)
    as_someone = ["--user", "nobody"] if os.geteuid() == 0 else []
    with subprocess.Popen([program, "--quiet", *as_someone, tmp_path / "pgbouncer.ini"]) as process:
        time.sleep(0.5)
        yield f"postgres://{behind.username}@127.0.0.1:{port}"
        process.terminate()


def test_behind_a_pooler_the_server_says_that_listen_is_broken(tmp_path, cluster, pooler):
    server = Server(tmp_path, cluster=cluster, WORKERS="1")
    server.environment["DATABASE_URL"] = f"{pooler}/{server.database}"
    with server, Club(server.url) as club:
        eventually(lambda: "LISTEN hears nothing" in server.log.read_text(), seconds=5)
        ok(club.nobody.get("rulesets/"))
