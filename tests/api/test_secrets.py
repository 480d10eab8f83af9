"""Two matches that differ only in what a viewer cannot have seen look the same to that viewer."""

import re

import pytest

from games.models import Match
from tests.support.club import url
from tests.support.deals import tennis_deal
from tests.support.schema import schema

INCIDENTAL = re.compile(
    r"[0-9a-f]{64}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|match [0-9a-f]{8}"  # Hashes and ids.
    r"|\d{4}-\d\d-\d\dT[\d:.]+Z|\w+\.? \d+, \d{4}, ([\d:]+ [ap]\.m\.|noon|midnight)"  # Times.
    r'|csrfmiddlewaretoken" value="\w+'
)


def everything_shown(viewer, match):
    """Every read of the match, and a refused move of each kind."""
    reads = [
        viewer.get("http://localhost" + template.format(match_id=match["id"]))
        for template, methods in schema()["paths"].items()
        if "{match_id}" in template and "get" in methods
    ]
    refusals = [
        viewer.move({**match, "version": 0}, {"type": "smash"}),
        viewer.move(match, {"type": "smash"}),
        viewer.move(match, {"type": "volley"}),
    ]
    listed = viewer.get("matches/", limit=1).json()["results"]
    return [INCIDENTAL.sub("", text) for text in (*(r.text for r in reads + refusals), str(listed))]


def test_neither_the_seed_nor_the_order_of_a_pile_shows(north, south, stranger, admin_client):
    def shown(seed, deal):
        sandbox = {"seed": seed, "deal": deal}
        match = north.create(seats=["me", "open"], visibility="public", sandbox=sandbox)
        south.join(match)
        for player in (north, south, north):
            match = player.play(player.read(match))
        page = admin_client.get(f"/admin/games/match/{match['id']}/change/").text
        assert "9H" in page
        seen = [everything_shown(viewer, match) for viewer in (north, south, stranger)]
        return [*seen, INCIDENTAL.sub("", page)]

    deal = tennis_deal("2H QH", "9H")
    first, second = deal["piles"]
    reordered = deal | {"piles": [first[:2] + first[:1:-1], second[:1] + second[:0:-1]]}
    assert shown("one seed", deal) == shown("another seed", reordered)


@pytest.mark.parametrize("seats", [["me", "bot"], ["me", "open"]])
def test_a_real_seed_shows_only_once_the_match_is_over(north, south, seats, caplog):
    match = north.create(seats=seats)
    seed = Match.objects.get().seed
    assert seed not in str(everything_shown(north, match)) + caplog.text
    south.act(match, "join")
    assert north.resign(match)["seed"] == seed
    assert seed in north.get(url(match, "record")).text
