from datetime import timedelta
from uuid import UUID

import pytest
from django.utils import timezone

from games import hooks
from games.models import Match
from games.services.play import progress
from games.services.play.changing import change_match, commit, decide
from games.store import columns, reading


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
