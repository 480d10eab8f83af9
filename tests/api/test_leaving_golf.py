import pytest

from games.records.verify import verify
from tests.support.club import ok, refused, url
from tests.support.deals import golf_deal

OPTIONS = {"rounds": 1, "flip_after_discard": True}


@pytest.fixture
def table(north, south, stranger):
    sandbox = {"deal": golf_deal("9C 9D")}
    match = north.create("golf", options=OPTIONS, seats=["me", "open", "open"], sandbox=sandbox)
    south.join(match)
    return stranger.join(match)


def play_until(done, match, players):
    while not done(match):
        mover = players[match["to_move"]]
        seen = mover.read(match)
        discard = [move for move in seen["legal_moves"] if move["type"] == "discard"]
        match = mover.play(seen, *discard, checked=False)
    return match


@pytest.mark.parametrize("phase", ["flip", "align", "draw", "place", "reveal"])
def test_the_table_plays_on_whatever_phase_the_leaver_was_in(table, north, south, stranger, phase):
    players = north, south, stranger
    match = play_until(lambda match: match["table"]["phase"] == phase, table, players)
    match = north.resign(match)
    assert (match["status"], match["to_move"], match["my_seats"]) == ("active", 1, [])
    refused(north.move(match, {"type": "pass"}), 403, "not_seated")

    match = play_until(lambda match: match["result"], match, players)
    assert (match["result"]["places"][0], match["result"]["reason"]) == (3, "played")
    assert verify(north.get(url(match, "record")).content).result.places[0] == 3


def test_a_stand_ins_move_is_not_the_leavers_to_retry(table, north):
    match = north.resign(table)
    stand_in = north.all(url(match, "moves"), after=table["version"])[1]
    earlier = match | {"version": stand_in["version"] - 1}
    refused(north.move(earlier, stand_in["move"]), 403, "not_seated")


def test_the_last_seat_left_wins_and_the_earliest_leaver_is_last(table, north, south, stranger):
    assert stranger.resign(table)["to_move"] == 0
    assert north.resign(table)["result"] == {
        "winners": [1],
        "places": [2, 1, 3],
        "reason": "resigned",
    }


def test_when_every_person_has_left_the_totals_so_far_decide(north):
    match = north.create("golf", seats=["me", "easy_bot", "easy_bot"], sandbox={"seed": "totals"})
    match = north.resign(play_until(lambda match: match["table"]["scores"], match, [north]))
    _, first, second = match["table"]["totals"]
    assert first != second
    assert match["result"]["places"] == ([3, 1, 2] if first < second else [3, 2, 1])


def test_one_device_resigns_a_second_seat_only_by_naming_it(north):
    match = north.resign(north.create("golf", seats=["me"] * 3))
    assert match["my_seats"] == [1, 2]
    assert ok(north.act(match, "resign")) == match
    assert north.resign(match, seat=2)["result"]["places"] == [3, 1, 2]
