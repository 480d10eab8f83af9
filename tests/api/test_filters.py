"""A filter means the same in lists, statistics and exports."""

import json

import pytest
from django.core.management import call_command

from games.models import Match
from tests.support.club import ok, singles
from tests.support.playing import each_moves, finish, rated_win
from tests.support.rights import make_staff


@pytest.fixture
def history(north, south, stranger):
    """North's matches, by name."""
    against_bot = north.resign(north.play(north.create(seats=["me", "bot"]), checked=False))
    doubles = north.create(seats=["me", "open", "open", "bot"])
    stranger.join(doubles)
    doubles = south.join(doubles)
    while doubles["status"] == "active" and Match.objects.get(id=doubles["id"]).seats_moved != 7:
        mover = (north, stranger, south)[doubles["to_move"]]
        doubles = mover.play(mover.read(doubles), checked=False)
    casual = each_moves(south.join(north.create(seats=["me", "open"])), north, south)
    return {
        "bot": against_bot,
        "doubles": stranger.resign(doubles),
        "casual": north.resign(casual),
        "rated": rated_win(north, south),
    }


def exported(player, name, **filters):
    return list(map(json.loads, player.get(f"exports/{name}.jsonl", **filters).text.splitlines()))


def test_each_filter_leaves_the_same_matches_everywhere(north, south, stranger, history):
    make_staff(north.id, "export_history")
    for filters, names in [
        ({"outcome": "won"}, {"doubles", "rated"}),
        ({"outcome": ["lost", "drawn"]}, {"bot", "casual"}),
        ({"rated": "true"}, {"rated"}),
        ({"rated": "false", "outcome": "won"}, {"doubles"}),
        ({"against": "bots"}, {"bot", "doubles"}),
        ({"against": "people"}, {"casual", "rated"}),
        ({"opponent": south.id}, {"casual", "rated"}),  # In doubles they were partners.
        ({"opponent": stranger.id}, {"doubles"}),
    ]:
        wanted = {history[name]["id"] for name in names}
        assert {each["id"] for each in north.all("matches/", **filters)} == wanted, filters
        assert {each["id"] for each in exported(north, "matches", **filters)} == wanted
        (own,) = exported(north, "stats", **filters)
        assert own["matches"] == len(names)
        everyones = exported(north, "stats", all="true", **filters)
        assert own in everyones
        for row in everyones:
            path = f"players/{row['player_id']}/stats/"
            figures = ok(north.get(path, ruleset="tennis", **filters))
            del figures["player"]
            assert figures.items() <= row.items()


def test_the_command_takes_them_too(north, south, history, tmp_path):
    file = tmp_path / "matches.jsonl"
    filters = ["--opponent", "South", "--no-rated", "--outcome", "lost", "--against", "people"]
    call_command("export", "matches", "--player", "north", *filters, "-o", file, verbosity=0)
    assert json.loads(file.read_text())["id"] == history["casual"]["id"]


def test_a_shared_first_place_is_a_draw(north, south):
    nothing_counts = {"values": dict.fromkeys("A23456789TJQK", 0), "rounds": 1, "jokers": False}
    match = south.join(north.create("golf", seats=["me", "open"], options=nothing_counts))
    match = finish(match, north, south)
    assert match["result"]["winners"] == [0, 1]
    assert [each["my_outcome"] for each in north.all("matches/", outcome="drawn")] == ["drawn"]
    assert north.all("matches/", outcome="won") == []
    figures = ok(north.get("players/me/stats/"))
    assert (figures["wins"], figures["draws"], figures["losses"]) == (1, 1, 0)


@pytest.mark.parametrize("query", ["status=active&status=waiting", "status=active,%20waiting"])
@pytest.mark.parametrize("path", ["matches/", "lobby/"])
def test_several_statuses(north, path, query):
    public = {"visibility": "public"}
    north.resign(north.create(**public))
    wanted = [north.create(**public), north.create(seats=["me", "open"], **public)]
    assert north.all(f"{path}?{query}") == wanted[::-1]


def test_the_lobby_filters_by_rated(north):
    rated, _ = (
        north.create(seats=["me", "open"], visibility="public", rated=each)
        for each in (True, False)
    )
    assert north.all("lobby/", rated="true") == [rated]


def test_orders(north, south):
    first, second, third, fourth = (singles(north, south) for _ in range(4))
    north.resign(third)
    north.resign(first)
    north.play(second)

    def listed(order):
        return [each["id"] for each in north.all("matches/", order=order, limit=1)]

    assert listed("changed") == [each["id"] for each in (second, first, third, fourth)]
    assert listed("finished")[:2] == [first["id"], third["id"]]
    assert set(listed("finished")[2:]) == {second["id"], fourth["id"]}
    ended = north.all("matches/", order="finished", status="finished", limit=1)
    assert [each["id"] for each in ended] == [first["id"], third["id"]]
