from collections import Counter

import pytest

from games.records.verify import verify
from tests.support.club import faults, ok, refused, singles, url
from tests.support.deals import golf_deal
from tests.support.playing import play_through

SIX = {"layout": "six"}
STOCK, DISCARD = {"type": "draw", "source": "stock"}, {"type": "draw", "source": "discard"}


@pytest.mark.parametrize(("seats", "decks"), [(2, 1), (3, 1), (4, 2), (8, 2)])
def test_the_number_of_decks_follows_the_seats(north, seats, decks):
    match = north.create("golf", seats=["me"] * seats)
    assert match["options"]["decks"] == decks
    assert [seat["side"] for seat in match["seats"]] == list(range(seats))


@pytest.mark.parametrize(
    ("body", "field", "cause"),
    [
        ({"seats": ["me"] * 6, "options": {"decks": 1}}, "options.decks", "at most 5 seats"),
        ({"seats": ["me"] * 8, "options": SIX | {"decks": 1}}, "options.decks", "at most 7 seats"),
        ({"seats": ["me"] * 9}, "seats", "not 9"),
        ({"options": {"values": {"11": 0}}}, "options.values.11", "Unknown key. Must be text"),
        ({"options": {"values": {"JH": 0, "jh": 1}}}, "options.values.jh", "two values"),
        ({"options": {"opening_flips": 4}}, "options.opening_flips", "from 0 to 3"),
        ({"options": {"play_to": 9}}, "options.play_to", "from 10 to 500"),
        ({"options": {"rounds": 100}}, "options.rounds", "from 1 to 99"),
        ({"options": {"knock": True}, "seats": ["me", "open"], "rated": True}, "rated", "`knock`"),
        ({"options": {"values": {"K": 26}}}, "options.values.K", "from -25 to 25"),
        ({"options": {"sets_to_win": 1}}, "options.sets_to_win", "Unknown field"),
        (
            {"options": {"jokers": False}, "sandbox": {"deal": golf_deal("")}},
            "sandbox.deal.deck",
            "extra XX",
        ),
        ({"options": {"decks": 2}, "sandbox": {"deal": golf_deal("")}}, "sandbox.deal.deck", "108"),
    ],
)
def test_a_match_that_cannot_work_is_refused_with_the_cause(north, body, field, cause):
    assert cause in faults(north.post("matches/", {"ruleset": "golf"} | body))[field]


def test_a_move_of_the_other_game_is_unknown_and_one_off_the_grid_illegal(north):
    match = north.play(north.create("golf", options=SIX), STOCK)
    assert list(faults(north.move(match, {"type": "serve"}))) == ["move.type"]
    refused(north.move(match, {"type": "replace", "position": 6}), 422, "illegal_move")


def test_only_the_drawer_sees_a_card_from_the_stock(north, south, stranger):
    fields = {"ruleset": "golf", "options": SIX, "visibility": "public"}
    for draw, others_see in ((STOCK, False), (DISCARD, True)):
        match = north.play(singles(north, south, **fields), draw)
        card = match["table"]["drawn"]
        assert card
        for viewer in (south, stranger):
            assert viewer.read(match)["table"]["drawn"] == (card if others_see else None)


@pytest.mark.parametrize("name", ["golf-nine", "golf-sandbox", "golf-eight-seats", "golf-no-flips"])
def test_each_card_is_stored_once_as_it_becomes_public(north, name):
    match = play_through(north, name)
    cards, games = north.all(url(match, "cards")), north.all(url(match, "games"))
    events = [event for entry in north.all(url(match, "moves")) for event in entry["events"]]
    assert [game["score"] for game in games] == [e["score"] for e in events if "score" in e]
    assert [game["score"]["scores"] for game in games] == match["table"]["scores"]

    # By a round's end everyone has seen the grids and the discard pile, and nothing else.
    seen, pile = [], []
    for event in events:
        match event:
            case {"type": "round_dealt", "discard": card}:
                pile = [card]
            case {"type": "card_drawn", "source": "discard"}:
                pile.pop()
            case {"type": "card_replaced", "discarded": card} | {
                "type": "card_discarded",
                "card": card,
            }:
                pile.append(card)
            case {"type": "round_ended", "score": {"grids": grids}}:
                seen.append(Counter(pile + [card for grid in grids for card in grid]))
    assert [Counter(c["card"] for c in cards if c["game"] == g["number"]) for g in games] == seen
    assert {"upcard", "placed", "replaced", "showdown"} <= {card["role"] for card in cards}
    assert (
        verify(north.get(url(match, "record")).content).result.winners == match["result"]["winners"]
    )


def test_a_person_can_play_a_whole_match_against_bots(north):
    match = north.create("golf", options={"rounds": 2}, seats=["bot", "me", "easy_bot"])
    match = north.play_out(match)
    totals = match["table"]["totals"]
    assert match["result"]["places"] == [1 + sum(t < total for t in totals) for total in totals]
    assert all(all(grid) for grid in match["table"]["grids"])
    assert ok(north.get(url(match, "record")))["table"] == match["table"]
