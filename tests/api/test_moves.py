from uuid import UUID

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from core.database import IS_POSTGRESQL
from games.models import Match
from games.problems import StaleVersion
from games.rulesets.tennis.rules.moves import Call
from games.services.play.playing import Attempt, play_move
from games.store import reading
from tests.playthroughs import PLAYTHROUGHS
from tests.support.club import ONE_GAME, faults, ok, refused, singles, url
from tests.support.deals import tennis_deal

SERVE = {"type": "serve"}
HIGHER = {"type": "call", "direction": "higher"}


def test_a_move_answers_with_the_match_and_the_bots_reply(north):
    match = north.create(sandbox={"deal": tennis_deal("6C", "JD")})
    answer = ok(north.move(match, SERVE))
    assert [(entry["version"], entry["seat"], entry["move"]) for entry in answer["moves"]] == [
        (2, 0, SERVE),
        (3, 1, HIGHER),
    ]
    assert answer["match"] == north.read(match)
    assert answer["match"]["table"]["face_up"] == [["6C"], ["JD"]]
    assert answer["moves"] == north.all(url(match, "moves"), after=1)


@pytest.mark.parametrize(
    "prefer", ["return=minimal", 'wait=5, Return = "Minimal"; x=1, return=representation']
)
def test_a_minimal_answer_is_empty_and_the_move_is_stored_once(north, prefer):
    match = north.create(sandbox={"deal": tennis_deal("6C", "JD")})
    for _ in "sent", "repeated":
        answer = north.move(match, SERVE, headers={"Prefer": prefer})
        assert (answer.status_code, answer.content) == (204, b"")
        assert answer.headers["Preference-Applied"] == "return=minimal"
        assert "Content-Type" not in answer.headers
        assert north.read(match)["version"] == 3
    stale = north.move(match, HIGHER, headers={"Prefer": prefer})
    assert refused(stale, 409, "stale_version")["match"]["version"] == 3
    assert "Preference-Applied" not in stale.headers


@pytest.mark.parametrize(
    "prefer", ["respond-async", "return=representation, return=minimal", "return=minimalist"]
)
def test_any_other_preference_is_ignored(north, prefer):
    assert ok(north.move(north.create(seats=["me", "me"]), headers={"Prefer": prefer}))["moves"]


def test_only_the_seat_to_move_has_legal_moves(north, south):
    match = singles(north, south)
    assert match["legal_moves"] == [SERVE]
    assert south.read(match)["legal_moves"] == []


def test_each_move_sets_the_deadline_anew(north, south):
    match = singles(north, south, turn_seconds=60)
    assert north.play(match)["deadline"] > match["deadline"]


def test_a_retry_gets_the_same_answer_and_plays_nothing(north, south):
    match = singles(north, south)
    assert ok(north.move(match)) == ok(north.move(match))


def test_a_retry_works_after_the_match_has_moved_on_and_ended(north, south):
    match = singles(north, south)
    north.play(match)
    south.play(south.read(match))
    north.resign(match)
    answer = ok(north.move(match))
    assert answer["match"]["status"] == "finished"
    assert [entry["kind"] for entry in answer["moves"]] == ["move", "move", "resign"]


def test_any_other_move_for_another_version_is_stale(north, south):
    match = singles(north, south)
    now = north.play(match)
    assert refused(north.move(match, HIGHER), 409, "stale_version")["match"] == now
    refused(south.move(match, SERVE), 409, "stale_version")
    refused(south.move({**match, "version": 99}, HIGHER), 409, "stale_version")


def test_a_move_that_loses_a_race_is_judged_against_the_winner(north, south):
    match = north.play(singles(north, south))
    first, repeat, rival = (reading.load(UUID(match["id"])) for _ in range(3))
    attempt = Attempt(UUID(south.id), match["version"], Call("higher"))
    answer = play_move(first, attempt)
    assert play_move(repeat, attempt) == answer
    with pytest.raises(StaleVersion):
        play_move(rival, attempt._replace(move=Call("lower")))
    assert north.read(match)["version"] == match["version"] + 1


def test_the_checks_come_in_the_documented_order(club, north, south, stranger):
    private, match = singles(north, south), singles(north, south, visibility="public")
    old, nonsense = {**match, "version": 0}, {"type": "volley"}
    refused(club.nobody.move(private, nonsense), 401, "not_authenticated")
    refused(stranger.move(private, nonsense), 404, "not_found")
    refused(stranger.move(match, nonsense), 403, "not_seated")
    assert list(faults(south.move(old, nonsense))) == ["move.type"]
    refused(south.move(old, HIGHER), 409, "stale_version")
    refused(south.move(match, HIGHER), 409, "not_your_turn")
    assert refused(north.move(match, HIGHER), 422, "illegal_move")["legal_moves"] == [SERVE]
    assert north.read(match) == match
    south.resign(match)
    assert list(faults(south.move(old, nonsense))) == ["move.type"]
    refused(south.move(old, HIGHER), 409, "match_not_active")


def test_a_waiting_match_takes_no_moves(north):
    refused(north.move(north.create(seats=["me", "open"]), SERVE), 409, "match_not_active")


def test_a_match_not_over_after_20000_moves_is_abandoned(north):
    match = north.create(seats=["me", "me"])
    Match.objects.update(version=19_999, move_count=19_998)
    match = north.play(north.read(match))
    assert match["status"] == "active"
    answer = ok(north.move(match))
    assert [entry["kind"] for entry in answer["moves"]] == ["move", "abandon"]
    assert (answer["match"]["status"], answer["match"]["result"]) == ("abandoned", None)


def test_the_20000th_move_may_still_win(north):
    setup = {"seats": ["me", "me"], "options": ONE_GAME, "sandbox": {"seed": "short"}}
    moves = north.play_out(north.create(**setup))["version"] - 1
    match = north.create(**setup)
    Match.objects.filter(id=match["id"]).update(version=20_000, move_count=20_000 - moves)
    assert north.play_out(north.read(match))["status"] == "finished"


def test_move_500_costs_the_same_queries_as_move_5(north):
    script = PLAYTHROUGHS["tennis-singles"]
    match = north.create(seats=["me", "me"], sandbox={"seed": script["seed"]})
    counts = []
    for step in script["steps"][:500]:
        with CaptureQueriesContext(connection) as queries:
            match = north.play(match, step["move"], checked=False)
        counts.append(len(queries))
    # The match's update, the entry and the card, on PostgreSQL as one. Nothing is read.
    assert counts[4] == counts[499] == (1 if IS_POSTGRESQL else 3)
