"""Whom a prune removes, and whom it never does. tests/strain runs it beside play."""

from datetime import timedelta
from io import StringIO
from uuid import UUID

import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError, connection, transaction
from django.utils import timezone

from games.models import Card, Match, Move, Pruning
from notices.models import Notice
from players.models import Player
from server import pruning
from server.management.commands.prune import read_duration
from tests.admin.test_reviewing import MATCHES, PLAYERS, act
from tests.support.club import ONE_GAME, ok, refused, singles, url
from tests.support.competing import Cup

THREE = {"ruleset": "golf", "seats": ["me", "open", "open"]}


def a_year_passes():
    then = timezone.now() - timedelta(days=365)
    Player.objects.update(last_seen_at=then)
    Match.objects.update(changed_at=then)
    Notice.objects.all().delete()


def prune(*arguments, idle="90d"):
    call_command("prune", "--idle", idle, *arguments, stdout=(said := StringIO()))
    connection.check_constraints()
    return said.getvalue()


def is_there(player):
    return Player.objects.filter(pk=player.id).exists()


def test_it_lists_and_only_when_told_removes(club, north):
    lone, silent, deleted = club.guest(), club.guest(), club.guest()
    ok(lone.patch("players/me/", {"username": "lonely"}))
    ok(lone.act(lone.play_out(lone.create(options=ONE_GAME)), "rematch"))
    lone.play(lone.create("golf"))
    lone.create(seats=["me", "open"], visibility="public")
    ok(lone.post("matches/quick/", {"ruleset": "tennis"}))
    deleted.create()
    ok(deleted.delete("players/me/"), 204)
    kept = north.play_out(north.create(options=ONE_GAME))
    log = north.all(url(kept, "moves"))
    a_year_passes()
    newcomer = club.guest()

    assert "Found 0 guests" in prune(idle="13 months")
    listed = prune()
    assert "Found 3 guests with 6 matches" in listed
    assert all(each.id in listed and is_there(each) for each in (lone, silent, deleted))
    assert "Removed 3 guests with 6 matches" in prune("--remove")
    assert {str(each.id) for each in Player.objects.all()} == {north.id, newcomer.id}
    for model in (Move, Card):
        assert set(model.objects.values_list("match", flat=True)) == {UUID(kept["id"])}
    assert north.all(url(kept, "moves")) == log
    assert not Pruning.objects.exists()
    refused(lone.get("players/me/"), 401, "not_authenticated")


def test_a_kept_analysis_goes_with_its_match(club, north, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    for player in (club.guest(), north):
        ok(player.get(url(player.resign(player.create()), "analysis")))
    a_year_passes()
    prune("--remove")
    assert len(list((tmp_path / "analyses").iterdir())) == 1


def report(reporter, player, **fields):
    ok(reporter.post("reports/", {"player": player.id, "reason": "other"} | fields), 201)


def join_and_leave(host, visitor):
    ok(visitor.act(visitor.join(host.create(**THREE)), "leave"))


def play_and_delete(guest, other, admin):
    singles(other, guest)
    ok(guest.delete("players/me/"), 204)


def hand_over(guest, other, admin):
    guest.play(guest.create("golf"))
    ok(other.post("players/me/guests/", {"token": guest.token}), 204)


TIES = {
    "hosted": lambda guest, other, admin: singles(guest, other),
    "joined": lambda guest, other, admin: singles(other, guest),
    "shared a device": lambda guest, other, admin: guest.create(seats=["me", "me"]),
    "invited": lambda guest, other, admin: guest.create(**THREE, invite=[other.id]),
    "was invited": lambda guest, other, admin: other.create(**THREE, invite=[guest.id]),
    "declined": lambda guest, other, admin: ok(
        guest.act(other.create(**THREE, invite=[guest.id]), "leave")
    ),
    "left": lambda guest, other, admin: join_and_leave(other, guest),
    "was left": lambda guest, other, admin: join_and_leave(guest, other),
    "entered": lambda guest, other, admin: Cup(other, [guest], visibility="public"),
    "reported": lambda guest, other, admin: report(guest, other),
    "was reported": lambda guest, other, admin: report(other, guest),
    "blocked": lambda guest, other, admin: ok(guest.post(f"players/{other.id}/block/"), 204),
    "was blocked": lambda guest, other, admin: ok(other.post(f"players/{guest.id}/block/"), 204),
    "shared a link": lambda guest, other, admin: guest.act(guest.resign(guest.create()), "share"),
    "deleted": play_and_delete,
    "handed over": hand_over,
    "banned": lambda guest, other, admin: act(admin, PLAYERS, "ban", guest.id, reason="Rude"),
    "logged": lambda guest, other, admin: act(
        admin,
        MATCHES,
        "export",
        guest.create()["id"],
        reason="Asked",
        dataset="cards",
        format="csv",
    ),
    "staff": lambda guest, other, admin: Player.objects.filter(pk=guest.id).update(is_staff=True),
}


@pytest.mark.parametrize("tie", TIES)
def test_any_tie_to_another_person_keeps_a_guest(club, north, admin_client, tie):
    guest, lone = club.guest(), club.guest()
    for each in (guest, lone):
        each.create()
    TIES[tie](guest, north, admin_client)
    a_year_passes()
    assert "Removed 1 guest with 1 match," in prune("--remove")
    assert (is_there(guest), is_there(lone)) == (True, False)


RETURNS = {
    "moves": lambda guest, match, other: guest.play(match),
    "creates": lambda guest, match, other: guest.create(),
    "joins and leaves": lambda guest, match, other: join_and_leave(other, guest),
    "signs up": lambda guest, match, other: ok(
        guest.patch("players/me/", {"username": "back", "password": "a long enough one"})
    ),
    "is invited": lambda guest, match, other: other.create(**THREE, invite=[guest.id]),
}


@pytest.mark.parametrize("how", RETURNS)
def test_a_guest_who_comes_back_during_the_run_stays(club, north, how):
    guest, lone = club.guest(), club.guest()
    match = guest.create("golf")
    a_year_passes()
    since = timezone.now() - timedelta(days=1)
    assert len(found := list(pruning.find(since))) == 2
    RETURNS[how](guest, match, north)
    assert [str(each.id) for each in pruning.remove(found, since)] == [lone.id]
    assert guest.read(match)["status"] == "active"


def test_a_guest_who_takes_many_steps_is_closed_in_the_first(club, monkeypatch):
    monkeypatch.setattr(pruning, "ROWS_AT_ONCE", 1)
    guest = club.guest()
    match = guest.create()
    for _ in range(2):
        match = ok(guest.act(guest.resign(match), "rematch"))
    a_year_passes()
    with monkeypatch.context() as killing:
        killing.setattr("core.database.let_others_write", lambda: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            prune("--remove")
    connection.check_constraints()
    assert Match.objects.count() == 2
    refused(guest.get("matches/"), 401, "not_authenticated")
    assert "Removed 1 guest with 2 matches" in prune("--remove")


def test_the_triggers_make_no_wider_exception(north, south):
    marked, other = singles(north, south), north.create()
    Pruning.objects.create(match=marked["id"], guest=north.id)
    for refused_change in (
        Move.objects.filter(match=marked["id"], player=south.id).delete,
        Move.objects.filter(match=other["id"]).delete,
        Card.objects.filter(match=other["id"]).delete,
        lambda: Move.objects.filter(match=marked["id"], player=None).update(events="[]"),
        lambda: Card.objects.filter(match=marked["id"]).update(card="AS"),
    ):
        with pytest.raises(IntegrityError, match="append-only"), transaction.atomic():
            refused_change()


@pytest.mark.parametrize(
    ("hours", "spellings"),
    [
        (36, ["36h", "1.5 days", "1d12h", "1 day, 12 hours", "1 Day and 12 hrs"]),
        (336, ["14d", " 14 DAYS ", "2w", "2\xa0weeks", "１４d", "014d"]),
        (8760, ["1y", "12 months", "12mo", "365 days"]),
    ],
)
def test_durations_as_people_type_them(hours, spellings):
    assert {read_duration(each) for each in spellings} == {timedelta(hours=hours)}


@pytest.mark.parametrize(
    ("complaint", "spellings"),
    [
        ("Cannot read", ["", "90", "-5d", "1,5 years", "1.000 days", "P30D", "1e3d", "3 dogs"]),
        ("minutes or months", ["6m", "6M", "1y 6m"]),
        ("from 1 hour to 100 years", ["0d", "0.5h", "101y", "9" * 400 + "d"]),
    ],
)
def test_other_durations_are_refused(complaint, spellings):
    for each in spellings:
        with pytest.raises(CommandError, match=complaint):
            read_duration(each)
