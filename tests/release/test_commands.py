"""Commands that each need a new database."""

import httpx
import pytest

from tests.support.club import PASSWORD, Club
from tests.support.server import Server
from tests.support.streams import Stream, entries_of


def test_a_command_on_a_new_database_works_or_says_what_to_run(tmp_path):
    server = Server(tmp_path, cluster="", DJANGO_SUPERUSER_PASSWORD=PASSWORD)
    refusal = server.manage("export", "matches")
    assert refusal.returncode == 1
    assert "Run `manage.py migrate` first" in refusal.stderr
    assert "Traceback" not in refusal.stderr
    server.manage("createsuperuser", "--noinput", "--username=first", check=True)
    assert server.sql("SELECT username FROM players_player") == [("first",)]


@pytest.mark.parametrize("flags", [[], ["--noreload"]])
def test_runserver_has_clocks_and_streams(tmp_path, flags):
    server = Server(tmp_path, CLOCK_GRACE_SECONDS="0", PORT="1")
    server.serving = ["runserver", f"127.0.0.1:{server.port}", *flags]
    with server, Club(server.url) as club:
        guest = club.guest()
        match = guest.create(turn_seconds=60)
        with Stream(guest, match) as stream:
            server.set_deadline(match, 0.2)
            assert [entry["kind"] for entry in entries_of(stream)] == ["timeout"]
        httpx.get(f"{server.url}/static/client/main.js").raise_for_status()
