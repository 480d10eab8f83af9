"""Starting a match with bots, and leaving it before it starts."""

from tests.support.club import ok, refused, singles, url
from tests.support.deals import tennis_deal

FOUR = ["me", "open", "open", "open"]


def test_the_creator_fills_the_open_seats_with_bots(north, south):
    bot_serves = {"deal": tennis_deal("", "7H", "", "", server=1)}
    match = south.join(north.create(seats=FOUR, sandbox=bot_serves), seat=2)
    refused(south.act(match, "start"), 403, "forbidden")
    started = ok(north.act(match, "start"))
    assert [seat["kind"] for seat in started["seats"]] == ["player", "bot", "player", "bot"]
    assert started["to_move"] == 2
    assert ok(north.act(match, "start")) == started


def test_bots_fill_neither_a_rated_match_nor_one_that_has_started(north, south):
    refused(north.act(north.create(seats=FOUR, rated=True), "start"), 403, "forbidden")
    refused(north.act(singles(north, south), "start"), 409, "match_not_waiting")


def test_leaving_frees_the_seat(north, south, stranger):
    match = south.join(north.create(seats=FOUR))
    left = ok(south.act(match, "leave"))
    assert (left["seats"][1]["kind"], left["my_seats"]) == ("open", [])
    assert ok(south.act(match, "leave")) == left
    assert south.all("matches/") == []
    refused(stranger.act(match, "leave"), 403, "not_seated")
    assert stranger.join(match)["my_seats"] == [1]


def test_the_creators_leaving_cancels_the_match(north, south, stranger):
    match = south.join(north.create(seats=FOUR))
    cancelled = ok(north.act(match, "leave"))
    assert (cancelled["status"], cancelled["result"], cancelled["table"]) == (
        "abandoned",
        None,
        None,
    )
    assert ok(north.act(match, "leave")) == cancelled
    assert south.all(url(match, "moves"))[-1]["kind"] == "abandon"
    refused(stranger.act(match, "join"), 404, "not_found")


def test_a_match_in_play_cannot_be_left(north, south):
    refused(south.act(singles(north, south), "leave"), 409, "match_not_waiting")
