"""Nothing holds back a compressed stream: not this server, and not nginx as the docs set it up."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress

import pytest

from tests.support.club import Club, Device
from tests.support.server import ROOT, Server, eventually, free_port
from tests.support.streams import PlayerStream, Stream

COMPRESS = {"compress": "true"}


def documented_site(changes):
    site = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/running.md").read_text(), re.DOTALL)[1]
    for documented, ours in changes.items():
        assert documented in site
        site = site.replace(documented, ours)
    return site


@contextmanager
def nginx(server, folder):
    """The URL of one that differs from the docs' only in its ports and files."""
    program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    if not program:
        pytest.skip("This needs nginx.")
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=cards.example"
    certify += " -keyout cards.key -out cards.pem"
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    port = free_port()
    site = documented_site(
        {
            "listen 443": f"listen 127.0.0.1:{port}",
            "http://127.0.0.1:8000": server.url,
            "/etc/ssl": str(folder),
        }
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
    # Debian's own settings turn gzip on.
    (folder / "nginx.conf").write_text(f"""
        daemon off; master_process off; pid nginx.pid; events {{}}
        http {{ access_log off; gzip on; {paths} {site} }}
    """)

    def is_listening():
        assert process.poll() is None
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            eventually(is_listening)
            yield f"https://127.0.0.1:{port}"
        finally:
            process.terminate()


def test_each_push_and_heartbeat_comes_with_nothing_behind_it_to_push_it_through(tmp_path):
    """A push has 4 seconds, and the next heartbeat is 15 away. So one that is held back fails."""
    with (
        Server(tmp_path, cluster="", WORKERS="1", TRUSTED_PROXIES="127.0.0.1") as server,
        nginx(server, tmp_path) as proxy,
        Club(server.url) as direct,
        Club(proxy) as proxied,
        ExitStack() as stack,
    ):
        player = direct.guest()
        match, streams = player.create(seats=["me", "me"]), []
        # Its wait for a heartbeat is the only long one: every other must have its own by then.
        pacer = stack.enter_context(Stream(player, match, timeout=30))
        for club in (direct, proxied):
            device = Device(club.http, player.player, player.token)
            for params in ({}, COMPRESS):
                of_match = stack.enter_context(Stream(device, match, params=params))
                own = stack.enter_context(PlayerStream(device, params=params))
                for stream in (of_match, own):
                    assert ("Content-Encoding" in stream.response.headers) == bool(params)
                assert own.until_ready() == {match["id"]: next(of_match)["match"]}
                streams.append((of_match, own))

        for _ in range(5):
            match = player.play(match)
            for of_match, own in streams:
                assert next(of_match)["match"] == own.until(match) == match

        pacer.until(match["version"])
        assert ": heartbeat" in pacer.lines
        for pair in streams:
            assert all(": heartbeat" in stream.lines for stream in pair)

        match = player.resign(match, seat=0)
        for of_match, _ in streams:
            assert [update["match"] for update in of_match] == [match]
