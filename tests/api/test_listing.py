from datetime import UTC, datetime

import pytest

from games.models import Match
from tests.support.club import faults, ok, singles


def ids(matches):
    return [match["id"] for match in matches]


def test_the_list_holds_only_the_callers_matches_newest_first_and_once_each(north, south):
    matches = [north.create(), north.create(seats=["me", "me"]), north.create(seats=["me", "open"])]
    south.create(visibility="public")
    assert north.all("matches/") == matches[::-1]


def test_pages_lead_both_ways_and_are_not_shifted_by_a_new_match(north):
    matches = [north.create() for _ in range(5)][::-1]
    first = ok(north.get("matches/", limit=2))
    north.create()
    second = ok(north.get(first["next"]))
    assert first["previous"] is None
    assert first["results"] + second["results"] == matches[:4]
    assert ok(north.get(second["previous"]))["results"] == first["results"]
    assert ok(north.get(second["next"]))["next"] is None


def test_filters(north, south, stranger):
    mine, theirs = singles(north, south), north.play(singles(north, stranger))
    over = north.resign(north.create())
    assert ids(north.all("matches/", my_turn="true")) == [mine["id"]]
    assert ids(north.all("matches/", my_turn="false")) == [over["id"], theirs["id"]]
    assert ids(north.all("matches/", opponent=stranger.id)) == [theirs["id"]]
    assert ids(north.all("matches/", status="finished", ruleset="tennis")) == [over["id"]]
    assert len(north.all("matches/", status="", ruleset="")) == 3


@pytest.mark.parametrize(
    "midnight",
    [
        "2027-01-31",
        "20270131",
        "2027-01-31T00:00:00Z",
        "2027-01-31t00:00z",
        "2027-01-31 00:00",
        "2027-01-31T01:00:00%2B01:00",
        "2027-01-31T01:00:00+01:00",
    ],
)
def test_since_is_inclusive_and_until_exclusive(north, midnight):
    match = north.resign(north.create())
    north.create()
    Match.objects.filter(id=match["id"]).update(finished_at=datetime(2027, 1, 31, tzinfo=UTC))
    assert ids(north.all(f"matches/?since={midnight}")) == [match["id"]]
    assert north.all(f"matches/?until={midnight}") == []
    assert ids(north.all("matches/", until="2027-02-01")) == [match["id"]]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("limit", "501"),
        ("limit", "0"),
        ("cursor", "nonsense"),
        ("cursor", "cD1ub25zZW5zZQ=="),
        ("status", "won"),
        ("opponent", "south"),
        ("my_turn", "perhaps"),
        ("since", "01/02/2027"),
        ("until", "0001-01-01T00:00+05:00"),
    ],
)
def test_a_bad_parameter_is_named(north, name, value):
    assert list(faults(north.get("matches/", **{name: value}))) == [name]


def test_a_match_that_you_have_left_is_not_yours_to_carry_on(north, south):
    left = north.resign(south.join(north.create("golf", seats=["me", "open", "bot"])))
    waiting = north.create(seats=["me", "open"])
    assert left["status"] == "active"
    assert ids(north.all("matches/", playing="true")) == [waiting["id"]]
    assert ids(north.all("matches/", playing="false")) == [left["id"]]
    assert ids(south.all("matches/", playing="true")) == [left["id"]]
