"""All that tells of a match knows a pause, an agreed finish and a finish at the move limit."""

import json
from copy import deepcopy
from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from games.records.verify import FalseRecord, verify
from server import pruning
from server.backups.resuming import resume
from server.copying.source import all_tables
from tests.admin.test_overview import exported
from tests.admin.test_reviewing import MATCHES, story
from tests.api.test_exports import export
from tests.api.test_guests import take_over
from tests.api.test_sharing import page_of, share, tags_in
from tests.support.agreeing import (
    FINISH,
    SIX,
    WEEK,
    agree,
    play_a_game,
    propose,
    reach_the_move_limit,
)
from tests.support.circles import Family
from tests.support.club import ok, singles, url
from tests.support.competing import Cup


@pytest.mark.parametrize(
    ("reason", "in_story", "in_preview"),
    [
        ("agreed", "Gran (south) proposed to finish, and it was agreed.", "finished by agreement."),
        ("move_limit", "It reached the limit of moves, and finished", "at the limit of moves."),
    ],
)
def test_a_match_that_was_paused_and_cut_short(
    admin_client, club, north, south, monkeypatch, reason, in_story, in_preview
):
    family = Family(Mum=north, Gran=south)
    match = south.join(north.create("golf", options=SIX, **family.table(Mum="me", Gran="open")))
    until = agree((north, south), match, WEEK)["paused_until"][:16].replace("T", " ")
    match = play_a_game([north, south], north.read(match))
    if reason == "agreed":
        agree((south, north), match, FINISH)
    else:
        reach_the_move_limit(monkeypatch)
        mover = (north, south)[match["to_move"]]
        mover.play(mover.read(match))
    ok(south.act(match, "reactions", {"kind": "thanks"}), 204)
    match, in_words = north.read(match), reason.replace("_", " ")

    page = story(admin_client, match)
    assert f"proposed a pause until {until} UTC" in page
    assert f"<dt>Ending<dd>{in_story}" in page
    assert "The record holds" in page
    assert f"finished, {in_words}" in admin_client.get(MATCHES).text
    assert exported(admin_client, "")["How matches end"] == {f"Finished: {in_words}": "1 of 1"}
    assert export(north, "matches.jsonl")[0]["reason"] == reason

    code = share(north, match)
    shared = ok(club.nobody.get(f"shares/{code}/"))
    assert (shared["result"], shared["reactions"]) == (match["result"], [])
    assert match["reactions"]
    assert in_preview in tags_in(page_of(club, code))["og:description"]
    log = club.nobody.all(f"shares/{code}/moves/", tables=True)
    assert (log[-1]["kind"], log[-1]["table"]) == ("finish", shared["table"])

    assert ok(north.get(url(match, "analysis")))["decisions"]
    figures = ok(north.get("players/me/stats/", ruleset="golf"))
    assert (figures["matches"], figures["rounds"]) == (1, 1)
    assert figures["average_round_six"] == match["table"]["totals"][0]
    standings = north.all(f"circles/{family.id}/standings/")
    mum = next(each for each in standings if each["member"] == family.members["Mum"])
    assert (mum["played"], mum[match["my_outcome"]]) == (1, 1)


def test_a_pause_and_a_proposal_show_in_the_admin_and_the_export(admin_client, north, south):
    match = singles(north, south)
    until = agree((north, south), match, WEEK)["paused_until"]
    propose(south, match, WEEK | {"days": 2})
    assert "A 2-day pause, agreed so far by south." in story(admin_client, match)
    assert f"active, sandbox, paused until {until[:10]}" in admin_client.get(MATCHES).text
    assert exported(admin_client, "")["How matches end"] == {"Paused": "1 of 1"}
    assert export(north, "matches.jsonl")[0]["paused_until"] == until


def test_a_forged_agreement_is_refused(north, south):
    match = north.create("golf", options=SIX, seats=["me", "me", "open", "easy_bot"])
    south.resign(south.join(match))
    propose(north, match, WEEK)
    propose(north, play_a_game([north, north], north.read(match)), FINISH)
    record = ok(north.get(url(match, "record")))
    assert verify(json.dumps(record).encode()).result.reason == "agreed"
    for kind, fields, complaint in [
        ("finish", {"seat": None}, "limit of moves had not been reached"),
        ("finish", {"seat": 2}, "could propose a finish"),
        ("finish", {"seat": 3}, "could propose a finish"),
        ("finish", {"paused_until": record["created_at"]}, "has `paused_until`"),
        ("pause", {"seat": None}, "could propose a pause"),
        ("pause", {"seat": 2}, "could propose a pause"),
        ("pause", {"paused_until": None}, "has `paused_until`"),
        ("pause", {"kind": "finish", "paused_until": None}, "no game or round had ended"),
    ]:
        forged = deepcopy(record)
        next(entry for entry in forged["moves"] if entry["kind"] == kind).update(fields)
        with pytest.raises(FalseRecord, match=complaint):
            verify(json.dumps(forged).encode())


def test_a_fixture_at_the_move_limit_is_settled_on_its_score(north, south, monkeypatch):
    cup = Cup(north, [north, south], format="knockout").start()
    (fixture,) = cup.unsettled()
    match = cup.accept(fixture)
    players = [cup.by_id[seat["player"]["id"]] for seat in match["seats"]]
    match = play_a_game(players, match)
    reach_the_move_limit(monkeypatch)
    mover = players[match["to_move"]]
    mover.play(mover.read(match))
    assert cup.read()["winners"] == [players[match["table"]["sets"][0].index(1)].id]


def test_an_heir_answers_a_proposal_that_was_put_to_a_guest(club, north, south):
    guest = club.guest()
    match = singles(north, guest)
    propose(north, match, WEEK)
    take_over(south, guest)
    assert [each["needs"] for each in south.all("inbox/")] == ["proposal"]
    assert propose(south, match, WEEK)["paused_until"]


def test_a_restore_keeps_a_pause_and_drops_a_proposal(club):
    north, south = club.guest(), club.guest()
    match = singles(north, south)
    paused = agree((north, south), match, WEEK)
    propose(north, match, WEEK | {"days": 1})
    resume()
    restored = south.read(match)
    assert (restored["proposal"], restored["deadline"]) == (None, paused["deadline"])
    assert south.all("inbox/") == []
    assert "games_aside" not in {table.name for table in all_tables()}


def test_a_guest_is_not_idle_while_their_match_is_paused(club):
    guest = club.guest()
    paused = propose(guest, guest.create(turn_seconds=60), WEEK)
    end = datetime.fromisoformat(paused["paused_until"])
    assert list(pruning.find(timezone.now() + timedelta(days=1))) == []
    assert len(list(pruning.find(end + timedelta(days=1)))) == 1
