"""No new name passes for another player's, or for the club's own."""

import pytest

from games.rulesets.bots import LEVELS
from players.models import Player
from players.services import take_name_away
from tests.support.club import PASSWORD, ok, refused


def code_for(club, username):
    answer = club.nobody.post("players/", {"username": username, "password": PASSWORD})
    return refused(answer, 400, "invalid")["errors"][0]["code"]


@pytest.mark.parametrize(
    ("taken", "lookalike"),
    [
        ("ace", "аce"),
        ("ace", "АСЕ"),
        ("аce", "Ace"),
        ("bill", "BiII"),
        ("BiII", "bill"),
        ("tom", "t0rn"),
        ("kate", "КАТЕ"),
    ],
)
def test_another_players(club, south, taken, lookalike):
    club.sign_up(taken)
    assert code_for(club, lookalike) == "taken"
    refused(south.patch("players/me/", {"username": lookalike}), 400, "invalid")


@pytest.mark.parametrize(
    "name",
    [*LEVELS, "Bot", "ВОТ", "b0t", "Hard-bot", "GUEST-0a1b2c", "deleted-0a1b2c3d4e5f", "de1eted-a"],
)
def test_the_clubs(club, name):
    assert code_for(club, name) == "reserved"


def test_ordinary_names_in_any_script(club):
    for name in [
        "Øyvind",
        "Oyvind",
        "张伟",
        "山田たろう",
        "Zoe",
        "Zoë",
        "Abbot",
        "guestwick",
        "Наташа",
        "محمد",
    ]:
        assert club.sign_up(name).player["username"] == name


def test_a_stored_name_keeps_working(club, north):
    stored = Player.objects.get(pk=club.sign_up("old").id)
    for name in ("n0rth", "Bot"):
        stored.username = name
        stored.save()
        ok(club.sign_in(name).patch("players/me/", {"username": name}))
    ok(north.patch("players/me/", {"username": "North"}))


def test_a_guest_may_keep_their_name(club):
    guest = club.guest()
    ok(guest.patch("players/me/", {"username": guest.player["username"], "password": PASSWORD}))


def test_only_a_stand_in_must_be_changed(club, north):
    stored = Player.objects.get(pk=north.id)
    take_name_away(player=stored)
    stored.username = "renamed-bob"
    stored.save()
    for player in (north, club.guest()):
        assert not ok(player.get("players/me/"))["must_rename"]
    by_old_name = club.nobody.post("tokens/", {"username": "north", "password": PASSWORD})
    refused(by_old_name, 401, "wrong_credentials")


def test_a_guest_has_skeletons_only_for_a_chosen_name(club):
    guest = club.guest()
    assert Player.objects.get(pk=guest.id).skeleton == ""
    ok(guest.patch("players/me/", {"username": "tom"}))
    assert code_for(club, "t0rn") == "taken"
