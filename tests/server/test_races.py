"""Requests that arrive together, at two workers of the real server."""

import time
from collections import Counter
from uuid import uuid4

import pytest

from tests.support.club import PASSWORD, ok, refused, singles, url
from tests.support.playing import each_moves
from tests.support.racing import at_once, statuses

# A race may not overlap in any one try.
pytestmark = pytest.mark.parametrize("attempt", range(5))


def test_eight_identical_moves_all_succeed_and_one_is_stored(live_club, attempt):
    north, south = live_club.guest(), live_club.guest()
    match = singles(north, south)
    answers = at_once(north.move, [match] * 8)
    assert statuses(answers) == [200] * 8
    assert len({answer.text for answer in answers}) == 1
    assert len(north.all(url(match, "moves"), after=match["version"])) == 1
    assert [card["role"] for card in north.all(url(match, "cards"))].count("serve") == 1


def test_of_different_moves_one_wins_and_the_others_are_stale(live_club, attempt):
    north, south = live_club.guest(), live_club.guest()
    match = south.read(north.play(singles(north, south, options={"winning_shots": True})))
    moves = match["legal_moves"][:8]
    answers = at_once(lambda move: south.move(match, move), moves)
    assert statuses(answers) == [200] + [409] * 7
    (stored,) = south.all(url(match, "moves"), after=match["version"])
    for move, answer in zip(moves, answers, strict=True):
        if move != stored["move"]:
            refused(answer, 409, "stale_version")
    assert [card["role"] for card in south.all(url(match, "cards"))].count("return") == 1


def test_of_eight_joins_for_three_seats_three_get_in(live_club, attempt):
    host, *guests = (live_club.guest() for _ in range(9))
    match = host.create(seats=["me", "open", "open", "open"], visibility="public")
    answers = at_once(lambda guest: guest.act(match, "join"), guests)
    assert statuses(answers) == [200] * 3 + [409] * 5
    seats = host.read(match)["seats"]
    for guest, answer in zip(guests, answers, strict=True):
        if answer.is_success:
            (mine,) = answer.json()["my_seats"]
            assert seats[mine]["player"] == guest.player
    kinds = [entry["kind"] for entry in host.all(url(match, "moves"))]
    assert kinds == ["join", "join", "join", "start"]


def test_one_player_joining_four_times_gets_one_seat(live_club, attempt):
    host, guest = live_club.guest(), live_club.guest()
    match = host.create(seats=["me", "open", "open", "open"])
    assert [answer["my_seats"] for answer in at_once(guest.join, [match] * 4)] == [[1]] * 4


def test_when_both_players_resign_one_of_them_wins(live_club, attempt):
    players = live_club.guest(), live_club.guest()
    match = singles(*players)
    answers = at_once(lambda player: player.act(match, "resign"), players)
    assert statuses(answers) == [200, 409]
    (winner,) = players[0].read(match)["result"]["winners"]
    assert answers[winner].status_code == 409


def test_players_who_share_at_once_get_one_code(live_club, attempt):
    players = live_club.guest(), live_club.guest()
    match = players[0].resign(singles(*players))
    codes = at_once(lambda player: ok(player.act(match, "share"))["code"], players * 3)
    assert len(set(codes)) == 1


def test_two_sign_ups_cannot_share_a_name(live_club, attempt):
    name = f"a{uuid4().hex}"
    bodies = [{"username": each, "password": PASSWORD} for each in (name, name.upper())]
    assert statuses(at_once(lambda body: live_club.nobody.post("players/", body), bodies)) == [
        201,
        400,
    ]


def test_a_deleted_account_is_left_in_no_match(live_club, attempt):
    host, leaver = live_club.guest(), live_club.guest()
    match = host.create(seats=["me", "open"])
    requests = [
        lambda: leaver.act(match, "join"),
        lambda: leaver.post("matches/", {"ruleset": "golf", "visibility": "public"}),
        lambda: leaver.delete("players/me/"),
    ]
    _, created, deleted = at_once(lambda request: request(), requests)
    assert deleted.status_code == 204
    assert host.read(match)["status"] in ("waiting", "finished")
    assert created.status_code == 401 or host.read(created.json())["status"] == "finished"


def test_a_join_against_a_cancel_has_one_outcome(live_club, attempt):
    host, guest = live_club.guest(), live_club.guest()
    match = host.create(seats=["me", "open"], visibility="public")
    requests = [(guest, "join"), (host, "leave")]
    joined, cancelled = at_once(lambda request: request[0].act(match, request[1]), requests)
    refused(cancelled if joined.is_success else joined, 409, "match_not_waiting")
    kinds = [entry["kind"] for entry in host.all(url(match, "moves"))]
    assert kinds == (["join", "start"] if joined.is_success else ["abandon"])


def test_both_players_asking_for_a_rematch_get_the_same_one(live_club, attempt):
    players = live_club.guest(), live_club.guest()
    match = players[0].resign(singles(*players))
    first, second = at_once(lambda player: ok(player.act(match, "rematch")), players)
    assert first["id"] == second["id"] == players[0].read(match)["rematch"]
    assert [each["status"] for each in players[1].all("matches/")] == ["active", "finished"]


def test_four_callers_of_quick_make_two_matches(live_club, attempt):
    players = [live_club.guest() for _ in range(4)]
    found = at_once(lambda player: ok(player.post("matches/quick/", {"ruleset": "golf"})), players)
    assert sorted(Counter(match["id"] for match in found).values()) == [2, 2]
    for player in players:
        assert [match["status"] for match in player.all("matches/")] == ["active"]


def test_six_repeats_of_one_idempotency_key_make_one_match(live_club, attempt):
    player, headers = live_club.guest(), {"Idempotency-Key": "once"}
    answers = at_once(
        lambda body: ok(player.post("matches/", body, headers=headers), 201),
        [{"ruleset": "golf"}] * 6,
    )
    assert answers == player.all("matches/") * 6


def test_a_move_against_its_own_timeout_has_one_outcome(server, live_club, attempt):
    north, south = live_club.guest(), live_club.guest()
    match = singles(north, south, turn_seconds=60)
    server.set_deadline(match, 0.004 * attempt)
    answers = at_once(north.move, [match] * 3)
    kinds = [entry["kind"] for entry in north.all(url(match, "moves"), after=match["version"])]
    assert (kinds, statuses(answers)) in ((["move"], [200] * 3), (["timeout"], [409] * 3))


def test_a_rematch_keeps_no_seat_for_an_account_deleted_meanwhile(live_club, attempt):
    north, south = live_club.guest(), live_club.guest()
    match = north.resign(singles(north, south))
    requests = [lambda: north.act(match, "rematch"), lambda: south.delete("players/me/")]
    rematch, _ = at_once(lambda request: request(), requests)
    seen = north.read(ok(rematch))
    # Whichever came first, nothing is left waiting for the account.
    assert (seen["status"], seen["seats"][0]["kind"]) in (
        ("waiting", "open"),
        ("abandoned", "player"),
    )


def test_matches_that_end_together_each_move_ratings_once_up_to_the_cap(live_club, attempt):
    north, south = (live_club.sign_up(f"a{uuid4().hex}") for _ in range(2))
    matches = [south.join(north.create(seats=["me", "open"], rated=True)) for _ in range(4)]
    for match in matches:
        each_moves(match, north, south)
    at_once(south.resign, matches * 2)
    statistics = ok(south.get(f"players/{north.id}/stats/", ruleset="tennis"))
    assert (statistics["wins"], statistics["rated_matches"]) == (4, 3)


def test_deleting_an_account_while_its_opponents_resign_does_not_deadlock(live_club, attempt):
    leaver, rival = (live_club.sign_up(f"a{uuid4().hex}") for _ in range(2))
    matches = [rival.join(leaver.create(seats=["me", "open"], rated=True)) for _ in range(8)]
    for match in matches:
        each_moves(match, leaver, rival)
    requests = [lambda: leaver.delete("players/me/", {"current_password": PASSWORD})]
    # Spread over the time that checking the password and leaving the matches take.
    requests += [
        lambda match=match, n=n: time.sleep(0.05 * attempt + 0.02 * n) or rival.act(match, "resign")
        for n, match in enumerate(matches)
    ]
    deleted, *resigned = at_once(lambda request: request(), requests)
    assert deleted.status_code == 204
    for match, answer in zip(matches, resigned, strict=True):
        winners = rival.read(match)["result"]["winners"]
        assert (answer.status_code, winners) in ((200, [0]), (409, [1]))
