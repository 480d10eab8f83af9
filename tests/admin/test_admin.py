import pytest

from games.models import Match
from players.models import Player
from tests.support.club import PASSWORD, refused, singles

MATCHES = "/admin/games/match/"
PLAYERS = "/admin/players/player/"


def test_matches_are_listed_with_their_players(admin_client, north, south):
    singles(north, south)
    assert "north vs south" in admin_client.get(MATCHES + "?status__exact=active").text


def test_the_seed_shows_once_the_match_is_over(admin_client, north):
    match = north.create()
    seed, page = Match.objects.get().seed, f"{MATCHES}{match['id']}/change/"
    assert seed not in admin_client.get(page).text
    north.resign(match)
    assert seed in admin_client.get(page).text


@pytest.mark.parametrize(
    "query",
    [
        MATCHES + "?seed__startswith=a",
        MATCHES + "?state__contains=AS",
        MATCHES + "?deal__isnull=False",
        MATCHES + "?games__start_state__contains=AS",
        PLAYERS + "?seats__match__seed__startswith=a",
    ],
)
def test_secrets_cannot_be_probed_through_filters(admin_client, query):
    assert admin_client.get(query).status_code == 400


@pytest.mark.parametrize("path", [MATCHES + "?ruleset=%00", PLAYERS + "?q=%00", PLAYERS + "%00/"])
def test_a_nul_in_the_url_is_refused(admin_client, path):
    assert admin_client.get(path).status_code == 400


def test_matches_cannot_be_edited(admin_client, north):
    page = f"{MATCHES}{north.create()['id']}/"
    for path in (f"{page}change/", f"{page}delete/", f"{MATCHES}add/"):
        assert admin_client.post(path, {"post": "yes"}).status_code == 403


def test_players_can_be_found_and_read(admin_client, north, south):
    listing = admin_client.get(PLAYERS + "?q=NORTH").text
    assert north.id in listing
    assert south.id not in listing
    assert admin_client.get(f"{PLAYERS}{north.id}/change/").status_code == 200


def test_an_admin_cannot_add_a_second_player_of_one_name(admin_client, north):
    form = {"password1": PASSWORD, "password2": PASSWORD, "usable_password": "true"}
    admin_client.post(PLAYERS + "add/", form | {"username": "ＮＯＲＴＨ"})
    admin_client.post(PLAYERS + "add/", form | {"username": "east"})
    assert {player.username for player in Player.objects.all()} == {"admin", "north", "east"}


def test_a_password_set_by_an_admin_signs_the_player_out(admin_client, club):
    north = club.guest()
    password = "lower than a two"
    form = {"password1": password, "password2": password, "usable_password": "true"}
    admin_client.post(f"{PLAYERS}{north.id}/password/", form)
    refused(north.get("players/me/"), 401, "not_authenticated")
    assert club.sign_in(north.player["username"], password).player == north.player | {
        "is_guest": False
    }


def test_players_who_are_not_staff_stay_out(client, north):
    client.force_login(Player.objects.get())
    assert client.get(MATCHES).status_code == 302
