import re
import time

import pytest

from notices import codes
from players.models import Player
from tests.support.club import PASSWORD, faults, ok, refused, singles
from tests.support.server import eventually

ASK = "players/me/email-confirmations/"


@pytest.fixture
def north(club, post, settings):
    settings.SENDS_EMAIL, settings.PUBLIC_URL, settings.WEBHOOK_URL = True, "http://localhost", ""
    return club.sign_up("north", email="north@example.com")


@pytest.fixture
def code(north, mailoutbox):
    ok(north.post(ASK, {}), 202)
    (letter,) = eventually(lambda: mailoutbox)
    assert letter.to == ["north@example.com"]
    return re.search(r"http://localhost/#/confirm/(\S+)", letter.body)[1]


@pytest.fixture
def confirmed(club, code):
    ok(club.nobody.post("email-confirmations/", {"code": code}), 204)


def state(player):
    chosen = ok(player.get("players/me/notices/"))
    return chosen["email"], chosen["email_confirmed"]


def change_email(player, email):
    ok(player.patch("players/me/", {"email": email, "current_password": PASSWORD}))


def test_an_unconfirmed_address_gets_nothing(post, north, south):
    singles(north, south)
    assert post.told(seconds=31) == post.told(minutes=2) == []


def test_letters_gather_the_slow_matches(post, confirmed, north, south):
    for turn_seconds in (3599, 3600, None):
        singles(north, south, turn_seconds=turn_seconds)
    assert post.after(seconds=31) == []
    singles(north, south)
    assert post.after(seconds=31) == []
    assert [len(letter.messages) for letter in post.after(seconds=31)] == [3]
    singles(north, south)
    assert post.after(seconds=31) == post.after(minutes=9) == []
    assert [len(letter.messages) for letter in post.after(minutes=1)] == [1]


def test_a_changed_address_is_unconfirmed(club, confirmed, code, north):
    assert state(north) == (True, True)
    change_email(north, "other@example.com")
    assert state(north) == (True, False)
    assert "code" in faults(club.nobody.post("email-confirmations/", {"code": code}))
    change_email(north, "north@example.com")
    assert state(north) == (True, False)


def test_an_address_that_an_admin_changes_is_unconfirmed(confirmed, north):
    Player.objects.filter(id=north.id).update(email="other@example.com")
    assert state(north) == (True, False)


def test_a_code_must_be_whole_fresh_and_for_confirming(club, code, north, monkeypatch):
    for_leaving = codes.make("unsubscribe", Player.objects.get(id=north.id))
    for wrong in ("", code[:-1], code[:-32] + "0" * 32, for_leaving):
        assert "code" in faults(club.nobody.post("email-confirmations/", {"code": wrong}))
    tomorrow = time.time() + codes.CONFIRM_WITHIN_SECONDS + 2
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert "code" in faults(club.nobody.post("email-confirmations/", {"code": code}))


def test_confirming_needs_an_address(north, south):
    assert "no email address" in faults(south.post(ASK, {}))[""]


def test_confirmations_are_limited_for_an_account_and_for_an_address(
    club, north, settings, mailoutbox, monkeypatch
):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now)  # So that no period ends meanwhile.
    settings.RATE_LIMITS = True
    for player in (north, club.sign_up("east", email="North@example.com")):
        assert [player.post(ASK, {}).status_code for _ in range(6)] == [202] * 5 + [429]
    refused(club.sign_up("west", email="north@example.com").post(ASK, {}), 429, "throttled")
    eventually(lambda: len(mailoutbox) == 10)


def test_only_a_post_with_the_right_code_unsubscribes(post, club, confirmed, code, north, south):
    page = "http://localhost/unsubscribe/?code="
    own = codes.make("unsubscribe", Player.objects.get(id=north.id))
    assert "<button" in club.http.get(page + own).text
    assert club.http.post(page + code).status_code == 404
    assert state(north) == (True, True)
    singles(north, south)
    post.after(seconds=31)
    assert "You are unsubscribed" in club.http.post(page + own).text
    assert state(north) == (False, True)
    assert post.after(minutes=2) == []
