"""What is put off for its size gets the same answer as it would have got at once."""

from uuid import UUID

import pytest

from games.api import advice
from games.selectors import advice as judging
from games.selectors import history, statistics
from games.services.play import changing, playing
from games.store import analyses, reading
from tests.support.club import ONE_GAME, PASSWORD, ok, refused, url


@pytest.fixture
def jobs_done(in_process):
    lanes = in_process.handler._lanes
    return lambda lane: lanes[lane].jobs_done


@pytest.fixture
def over(north):
    return north.play_out(north.create("golf", options={"rounds": 1}))


def test_whatever_reads_much_goes_to_the_heavy_lane(north, over, jobs_done, monkeypatch):
    start = north.create("golf", seats=["me", "me"])
    in_play = start
    for _ in range(6):
        in_play = north.play(in_play)
    code = ok(north.act(over, "share"))["code"]
    requests = [
        lambda: north.get(url(in_play, "hint")),
        lambda: north.move(start),
        lambda: north.get(url(over, "record")),
        lambda: north.get(url(over, "stream"), after=0),
        lambda: north.get(url(over, "moves"), after=20, limit=1, tables="true"),
        lambda: north.get(f"shares/{code}/moves/", after=20, limit=1, tables="true"),
        lambda: north.get("players/me/stats/", ruleset="golf"),
    ]
    before = jobs_done("heavy")
    at_once = [request().raise_for_status().content for request in requests]
    assert jobs_done("heavy") == before
    monkeypatch.setattr(history, "LONG_LOG", 5)
    monkeypatch.setattr(playing, "MOST_ENTRIES_BEHIND", 5)
    monkeypatch.setattr(statistics, "LONG_CAREER", 1)
    assert [request().content for request in requests] == at_once
    assert jobs_done("heavy") == before + len(requests)


def test_so_does_the_admins_page(club, over, admin_client, jobs_done, monkeypatch):
    monkeypatch.setattr(history, "LONG_LOG", 5)
    before = jobs_done("heavy")
    session = {"Cookie": admin_client.cookies.output(header="", attrs=[]).strip()}
    page = club.http.get(
        f"http://localhost/admin/games/match/{over['id']}/change/", headers=session
    )
    assert "The record holds" in page.text
    assert jobs_done("heavy") == before + 1


def test_an_analysis_in_steps_is_made_once_and_survives_a_fault(
    north, over, jobs_done, monkeypatch
):
    at_once = ok(north.get(url(over, "analysis")))
    analyses.delete([UUID(over["id"])])
    monkeypatch.setattr(advice, "MOST_IN_ONE_PIECE", 5)
    monkeypatch.setattr(advice, "MOST_ALONGSIDE_OTHERS", 5)
    with monkeypatch.context() as broken:
        broken.setattr(judging, "replay", None)
        refused(north.request("GET", url(over, "analysis"), checked=False), 500, "server_error")
    before = jobs_done("bulk")
    assert ok(north.get(url(over, "analysis"))) == at_once
    assert jobs_done("bulk") > before
    monkeypatch.setattr(judging, "replay", None)
    assert ok(north.get(url(over, "analysis"))) == at_once


def test_long_matches_are_ended_a_few_at_a_time(north, monkeypatch):
    for _ in range(4):
        north.play(north.create(options=ONE_GAME))
    monkeypatch.setattr(changing, "ENTRIES_AT_ONCE", 2)
    read, load_logs = [], reading.load_logs
    monkeypatch.setattr(
        reading, "load_logs", lambda some: read.append(len(some)) or load_logs(some)
    )
    ok(north.delete("players/me/", {"current_password": PASSWORD}), 204)
    assert (max(read), sum(read)) == (1, 4)
