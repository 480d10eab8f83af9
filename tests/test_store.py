import json
from datetime import timedelta
from uuid import UUID

import pytest
from django.utils import timezone

from games import hooks
from games.live import messages, news
from games.models import Match
from games.services.play import progress
from games.services.play.changing import change_match, commit, decide
from games.store import columns, reading, writing


def stored(match):
    return reading.reload(UUID(match["id"]))


def first_move(change):
    progress.play(change, change.match.rules.legal_moves(change.match.state)[0], actor=None)


def test_every_column_is_a_field_of_the_snapshot_or_is_known_not_to_be():
    apart = {
        "to_move",
        "seats_asked",
        "due_at",
        "unnoticed_since",
        "counted_at",
        "discounted_at",
        "idempotency_key",
        "request_digest",
    }
    assert {field.attname for field in Match._meta.concrete_fields} == {*columns.NAMES, *apart}


@pytest.mark.parametrize(
    ("name", "value"),
    [("rated", True), ("visibility", "public"), ("turn_seconds", 77), ("invite_code", "ABCD2345")],
)
def test_any_column_that_changes_during_play_is_written(north, name, value):
    match = north.create(seats=["me", "me"])

    def change_it_too(change):
        setattr(change.match, name, value)
        first_move(change)

    changed = change_match(stored(match), change_it_too).match
    assert getattr(changed, name) == value
    assert stored(match) == changed


def test_a_deadline_that_comes_forward_is_looked_at_in_time(north):
    match, soon = north.create(seats=["me", "me"], turn_seconds=600), timezone.now()

    def hurry(change):
        first_move(change)
        change.match.deadline = soon + timedelta(seconds=20)

    change_match(stored(match), hurry)
    assert Match.objects.get().due_at == soon + timedelta(seconds=20)


def test_a_change_that_is_not_logged_is_a_bug_and_not_dropped(north):
    with pytest.raises(AssertionError, match="must be logged"):
        change_match(stored(north.create()), lambda change: setattr(change.match, "rated", True))


def test_deciding_stores_nothing_and_of_rival_changes_one_stands(north):
    first, second = (north.create(seats=["me", "me"]) for _ in range(2))
    changes = [decide(stored(each), first_move, timezone.now()) for each in (first, second, first)]
    assert north.read(first) == first
    assert commit(changes) == changes[:2]
    assert [north.read(each)["version"] for each in (first, second)] == [2, 2]


def test_listeners_hear_of_each_ending_once(north, monkeypatch):
    heard = []
    monkeypatch.setattr(hooks.MATCHES_ENDED, "_listeners", [])
    hooks.MATCHES_ENDED.connect(lambda matches: heard.extend(match.status for match in matches))
    resigned = north.resign(north.play(north.create()))
    north.act(resigned, "rematch")
    north.act(north.create(seats=["me", "open"]), "leave")
    assert heard == ["finished", "abandoned"]


def test_a_log_is_read_for_the_statistics_before_anything_is_locked(north, monkeypatch):
    match, calls = north.play(north.create()), []
    load_logs, save = reading.load_logs, writing.save
    monkeypatch.setattr(reading, "load_logs", lambda some: calls.append("read") or load_logs(some))
    monkeypatch.setattr(writing, "save", lambda *a, **k: calls.append("write") or save(*a, **k))
    north.resign(match)
    assert calls == ["read", "write"]


def in_round_99(player, seats, **fields):
    """With a state as 0.2.0 stored one, which had no totals."""
    match = player.create("golf", options={"rounds": 99}, seats=seats, **fields)
    state = json.loads(Match.objects.get().state)
    del state["totals"]
    scores = [[40 + seat for seat in range(len(seats))]] * 98
    Match.objects.update(state=json.dumps(state | {"game": 99, "scores": scores}))
    return match


def test_totals_are_worked_out_for_a_state_that_lacks_them(north):
    assert north.play(in_round_99(north, ["me", "me"]))["table"]["totals"] == [3920, 4018]


def test_a_move_at_a_full_table_in_round_99_fits_in_a_notify(north):
    names = ["Great-aunt Wilhelmina"] * 7
    match = in_round_99(north, [*["me"] * 7, "bot"], seat_names=names, turn_seconds=60)
    change = change_match(stored(match), first_move)
    told = news.News(change.match, change.entries)
    heard = news.unpack("golf", messages.of_change(told).news)
    assert (heard.match.state, heard.match.seats) == (change.match.state, change.match.seats)
