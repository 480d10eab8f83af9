from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Match
from games.records.verify import verify
from games.services import clocks, outages
from tests.support.club import refused, singles, url


@pytest.fixture
def run_out(monkeypatch):
    """Make the clocks run out, on a server that has been up for this many seconds."""

    def run_out(uptime=3600):
        started = timezone.now() - timedelta(seconds=uptime)
        monkeypatch.setattr(outages._known, "started_at", started)
        Match.objects.update(deadline=timezone.now(), due_at=timezone.now())

    return run_out


def test_a_late_move_finds_that_the_timeout_came_first(north, south, run_out):
    match = singles(north, south, turn_seconds=60)
    run_out()
    assert north.read(match)["status"] == "active", "A read changes nothing."
    refused(north.move(match), 409, "match_not_active")
    assert north.read(match)["seats"][0]["left"] == "timeout"
    assert verify(north.get(url(match, "record")).content).result.reason == "timeout"


def test_in_golf_the_next_player_gets_a_fresh_clock(north, south, stranger, run_out):
    match = south.join(north.create("golf", seats=["me", "open", "open"], turn_seconds=60))
    match = north.read(stranger.join(match))
    run_out()
    refused(north.move(match), 403, "not_seated")
    assert south.play(south.read(match))["status"] == "active"


@pytest.mark.parametrize(
    ("uptime", "turn_seconds", "overdue"), [(119, 600, False), (121, 600, True), (61, 60, True)]
)
def test_for_two_minutes_only_clocks_set_since_the_start_run_out(
    north, south, run_out, uptime, turn_seconds, overdue
):
    match = singles(north, south, turn_seconds=turn_seconds)
    run_out(uptime)
    assert bool(clocks.overdue_matches()) == overdue
    assert north.move(match).status_code == (409 if overdue else 200)


def test_a_match_that_moved_in_time_is_looked_at_again_at_its_new_deadline(north, south):
    north.play(singles(north, south, turn_seconds=60))
    match = Match.objects.get()
    assert match.due_at < match.deadline
    Match.objects.update(due_at=timezone.now())
    assert clocks.overdue_matches() == []
    assert Match.objects.get().due_at == match.deadline
