"""What only the real server does."""

import re
import socket
import stat
from urllib.parse import urljoin

import httpx
import pytest

from tests.support.club import Club, refused
from tests.support.server import Server


def raw_answer(server, request):
    with socket.create_connection(("127.0.0.1", server.port), timeout=10) as connection:
        connection.sendall(request)
        answer = b""
        while not answer.endswith(b"}"):
            answer += connection.recv(4096) or b"}"
        return answer


def test_an_oversized_body_is_refused_before_it_is_sent(server):
    head = b"POST /api/v1/players/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 999999999\r\n\r\n"
    assert b'"too_large"' in raw_answer(server, head)


def test_an_oversized_body_of_unstated_length_is_refused(live_club):
    chunks = (b" " * 10_000 for _ in range(8))
    refused(live_club.nobody.request("POST", "players/", content=chunks), 413, "too_large")


def test_a_body_of_unstated_length_is_read(live_club):
    chunks = iter([b'{"ruleset": ', b'"tennis"}'])
    json = {"Content-Type": "application/json"}
    assert live_club.guest().request("POST", "matches/", content=chunks, headers=json).is_success


@pytest.mark.parametrize(
    ("target", "header", "status"),
    [
        (b"/api/v1/%ff%00/", b"A: b", b"404"),
        (b"/api/v1/matches/", b"Authorization: Bearer \xff\xfe", b"401"),
        (b"/api/v1/matches/?a=%ff", b"Content-Type: text/plain; charset=hex", b"401"),
        (b"/api/v1/matches/", b"Content-Type: a/b; c*=bogus''%41", b"400"),
    ],
)
def test_odd_bytes_get_a_problem(server, target, header, status):
    answer = raw_answer(
        server, b"GET %s HTTP/1.1\r\nHost: localhost\r\n%s\r\n\r\n" % (target, header)
    )
    assert answer.startswith(b"HTTP/1.1 " + status)
    assert b"application/problem+json" in answer


@pytest.mark.parametrize("path", ["/admin/login/", "/api/docs/"])
def test_pages_get_all_their_styles_and_scripts_from_this_server(server, path):
    page = httpx.get(server.url + path).text
    assets = re.findall(r'<(?:link|script)[^>]* (?:href|src)="([^"]+)"', page)
    assert any(asset.endswith(".css") for asset in assets)
    for asset in assets:
        assert asset.startswith("/static/")
        assert httpx.get(urljoin(server.url, asset)).raise_for_status().content


def test_a_second_server_does_not_quietly_share_the_port(server, tmp_path):
    outcome = Server(tmp_path, cluster="", PORT=str(server.port)).manage("serve", timeout=30)
    assert "Cannot listen on this HOST and PORT" in outcome.stderr


def test_a_restart_keeps_the_matches_and_the_secret_key(tmp_path):
    with Server(tmp_path) as server, Club(server.url) as club:
        guest = club.guest()
        match = guest.play(guest.create())
        key = (tmp_path / "secret_key").read_text()
        assert server.stop() == 0
        server.start()
        assert guest.read(match) == match
    assert (tmp_path / "secret_key").read_text() == key
    assert stat.S_IMODE((tmp_path / "secret_key").stat().st_mode) == 0o600
    assert "Traceback" not in server.log.read_text()


@pytest.mark.parametrize(
    "setting",
    [
        {"DEBUG": "flase"},
        {"PORT": "http"},
        {"DATABASE_URL": "db"},
        {"TRUSTED_PROXIES": "*"},
        {"PUBLIC_URL": "cards.example"},
    ],
)
def test_a_bad_setting_stops_the_start_by_name(tmp_path, setting):
    outcome = Server(tmp_path, **setting).manage("serve", timeout=30)
    assert outcome.returncode == 1
    assert f"{next(iter(setting))} must" in outcome.stderr
    assert "Traceback" not in outcome.stderr
