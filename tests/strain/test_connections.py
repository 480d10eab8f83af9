"""Connections end, and never leave a move without a file descriptor."""

import json
import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote, urlsplit

import httpx
import psycopg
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
            unread += f"Authorization: Bearer {player.token}\r\nAccept-Encoding: gzip\r\n\r\n"
            gzipped = unread.replace("/ HTTP", "/?compress=true HTTP")
            stalled = {
                "nothing": connect(server),
                "half a head": connect(server, HEAD),
                "half a body": connect(server, HEAD + b"Content-Length: 9\r\n\r\n{"),
                "half of a second head": connect(server, HEAD + b"\r\n" + HEAD),
                "a trickle": connect(server, HEAD + b"X-Slow: "),
                "an unread stream": connect(server, unread.encode(), receive_buffer=4096),
                "an unread gzip stream": connect(server, gzipped.encode(), receive_buffer=1024),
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


@contextmanager
def pooled(server, mode):
    """A URL for the server's database, through a PgBouncer that has only its mode set."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    if not program:
        pytest.skip("This needs PgBouncer.")
    behind, port = urlsplit(server.cluster), free_port()
    settings = server.log.with_name("pgbouncer.ini")
    settings.write_text(f"""
        [databases]
        * = host={behind.hostname} port={behind.port} user={behind.username} \
            password={behind.password or "none"}
        [pgbouncer]
        listen_addr = 127.0.0.1
        listen_port = {port}
        unix_socket_dir =
        auth_type = any
        pool_mode = {mode}
    """)

    def is_listening():
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    as_someone = ["--user", "nobody"] if os.geteuid() == 0 else []
    with subprocess.Popen([program, "--quiet", *as_someone, settings]) as process:
        try:
            eventually(is_listening)
            yield f"postgres://{behind.username}@127.0.0.1:{port}/{server.database}"
        finally:
            process.terminate()


def test_behind_a_pooler_the_server_says_that_listen_is_broken(tmp_path, cluster):
    server = Server(tmp_path, cluster=cluster, WORKERS="1")
    with pooled(server, "transaction") as address:
        server.environment["DATABASE_URL"] = address
        with server, Club(server.url) as club:
            eventually(lambda: "LISTEN hears nothing" in server.log.read_text(), seconds=5)
            ok(club.nobody.get("rulesets/"))


# Prints the settings of a worker's connections: Django's, and the two that hear and tell others.
SHOW_SETTINGS = """
import asyncio, json
import config.asgi
from core.sql import fetch
from games.live import postgresql

SHOW = "SELECT " + ", ".join(
    f"current_setting('{name}')" for name in ("lock_timeout", "random_page_cost", "work_mem")
)

class Shown(postgresql.AsyncConnection):
    async def notifies(self):  # Ends the relay as soon as it listens.
        return
        yield

    async def close(self):
        print(json.dumps(await (await self.execute(SHOW)).fetchone()))
        await super().close()

print(json.dumps(fetch(SHOW, [])[0]))
postgresql.AsyncConnection = Shown
asyncio.run(postgresql.Relay().run())
"""


@pytest.mark.parametrize(
    ("options", "work_mem"), [("", "4MB"), ("-c work_mem=7MB -c lock_timeout=0", "7MB")]
)
def test_a_pooler_by_session_works_and_keeps_every_setting(tmp_path, cluster, options, work_mem):
    server = Server(tmp_path, cluster=cluster, WORKERS="1")
    with pooled(server, "session") as address:
        direct = server.twin()
        server.environment["DATABASE_URL"] = f"{address}?options={quote(options)}"
        with server, direct, Club(server.url) as club, Club(direct.url) as elsewhere:
            shown = server.manage("shell", "--no-imports", "--command", SHOW_SETTINGS)
            settings = [json.loads(line) for line in shown.stdout.splitlines()]
            assert settings == [["3s", "1.1", work_mem]] * 3, shown.stderr

            player = club.guest()
            match = player.create()
            with Stream(player, match) as stream:
                next(stream)
                match = Device(elsewhere.http, player.player, player.token).play(match)
                assert stream.until(match["version"])
            assert "LISTEN hears nothing" not in server.log.read_text()

            with psycopg.connect(direct.environment["DATABASE_URL"]) as other:
                other.execute("LOCK TABLE games_match")
                assert player.get(url(match)).status_code == 503


def test_a_club_is_moved_through_a_pooler_to_where_its_options_say(tmp_path, cluster):
    Server(tmp_path, cluster="").manage("demo", "--matches=1", "--players=4", check=True)
    server = Server(tmp_path, cluster=cluster)
    server.on_cluster(f"CREATE DATABASE {server.database}")
    try:
        server.sql("CREATE SCHEMA club")
        with pooled(server, "session") as address:
            given = {"DATABASE_URL": f"{address}?options={quote('-c search_path=club')}"}
            moved = server.manage("move_to_postgresql", env=server.environment | given)
        assert moved.returncode == 0, moved.stderr
        assert server.sql("SELECT count(*) FROM club.players_player") == [(4,)]
    finally:
        server.on_cluster(f"DROP DATABASE {server.database} WITH (FORCE)")


def test_an_option_that_postgresql_refuses_stops_the_start_by_name(tmp_path, cluster):
    server = Server(tmp_path, DATABASE_URL=f"{cluster}?options={quote('-c wrok_mem=7MB')}")
    refusal = server.manage("serve", timeout=60).stderr
    assert re.search("Cannot use the database .*DATABASE_URL.*wrok_mem", refusal), refusal
