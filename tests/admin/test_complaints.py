"""What an admin with a complaint in hand can find, and do."""

import re
from datetime import timedelta
from unittest.mock import patch

import pytest
from django.contrib.admin.models import LogEntry
from django.core.management import call_command
from django.utils import timezone

from games.admin.overview import overview_of
from games.models import Rating
from games.services.accounts.closing import take_out_all_banned
from players.models import FormerName, Player
from tests.admin.test_reviewing import MATCHES, PLAYERS, act, listed, story
from tests.support.club import PASSWORD, faults, ok, refused, singles, url
from tests.support.playing import each_moves, play_through, rated_win


def rating_of(player):
    return ok(player.get("players/me/stats/", ruleset="tennis"))["rating"]


def rated(host, *others):
    match = host.create(seats=["me"] + ["open"] * len(others), rated=True, turn_seconds=None)
    for player in others:
        match = player.join(match)
    return each_moves(match, host, *others)


def test_a_ban_ends_the_players_matches_and_costs_nobody_rating(admin_client, club, north, south):
    partner, fourth = club.sign_up("east"), club.sign_up("west")
    duel, doubles = rated(north, south), rated(north, south, partner, fourth)
    act(admin_client, PLAYERS, "ban", north.id, reason="cheating")
    assert [south.read(each)["my_outcome"] for each in (duel, doubles)] == ["won", "won"]
    assert rating_of(south) > rating_of(partner) == 1000
    page = admin_client.get(f"{PLAYERS}{north.id}/change/").text
    assert "Banned by admin" in page
    assert "Ban: cheating" in page
    assert "admin: Left with a ban: cheating" in story(admin_client, duel)


@pytest.fixture
def left_by_two(club, north, south):
    """A rated match that south and then north have left, and the two who play on."""
    players = [north, south, club.sign_up("east"), club.sign_up("west")]
    match = north.create("golf", seats=["me"] + ["open"] * 3, rated=True)
    for player in players[1:]:
        match = player.join(match)
    south.resign(each_moves(match, *players))
    assert north.resign(match)["rated"]
    return match, *players[2:]


def test_nor_in_a_match_that_they_had_left(admin_client, north, south, left_by_two):
    match, east, _ = left_by_two
    act(admin_client, PLAYERS, "ban", north.id, reason="cheating")
    assert not south.read(match)["rating"]["counts"]
    act(admin_client, PLAYERS, "lift_ban", north.id, reason="served")
    assert east.resign(match)["rating"]["reason"] == "unrated"


@pytest.mark.parametrize("is_swept", [True, False])
def test_nor_if_the_ban_was_cut_short(north, south, left_by_two, is_swept):
    match, east, _ = left_by_two
    Player.objects.filter(pk=north.id).update(is_active=False)
    if is_swept:
        take_out_all_banned()
        assert not south.read(match)["rating"]["counts"]
    ended = east.resign(match)
    assert (ended["status"], ended["rating"]["reason"]) == ("finished", "unrated")
    call_command("rebuild_stats", verbosity=0)
    assert east.read(match) == ended
    assert not Rating.objects.exists()


def test_a_deleted_account_is_not_a_banned_one(north, left_by_two):
    match, east, _ = left_by_two
    ok(north.delete("players/me/", {"current_password": PASSWORD}), 204)
    take_out_all_banned()
    assert east.resign(match)["rating"]["changes"]


def test_a_ban_that_left_its_player_seated_is_finished_later(north, south):
    match = rated(north, south)
    Player.objects.filter(pk=north.id).update(is_active=False)
    take_out_all_banned()
    assert south.read(match)["my_outcome"] == "won"


@pytest.mark.parametrize("void", [{}, {"void": "on"}])
def test_a_ban_can_void_recent_rated_matches(admin_client, north, south, void):
    lost, playing = rated_win(north, south), rated(north, south)
    act(admin_client, PLAYERS, "ban", north.id, reason="cheating", **void)
    assert [south.read(each)["voided"] for each in (lost, playing)] == [bool(void), False]
    assert ("with a ban" in story(admin_client, lost)) == bool(void)


def test_a_ban_voids_farmed_wins_past_the_cap_and_says_how_many(admin_client, north, south):
    farmed = [rated_win(north, south) for _ in range(5)]
    friendly = south.resign(singles(north, south))
    assert admin_client.get(MATCHES).text.count("yes, but past the daily cap") == 2
    before = act(admin_client, PLAYERS, "ban", north.id).text
    assert "Also void their 5 rated matches of the last 30 days" in before
    after = act(admin_client, PLAYERS, "ban", north.id, reason="farming", void="on").text
    assert "For north, voided 5 rated matches of the last 30 days." in after
    assert listed(admin_client, "?voided__exact=1") == [each["id"] for each in reversed(farmed)]
    assert listed(admin_client, "?voided__exact=0") == [friendly["id"]]
    assert admin_client.get(MATCHES).text.count('"field-is_voided">yes<') == 5


def test_what_a_ban_did_is_not_told_as_the_players_choice(admin_client, north, south):
    def cancelled():
        return ok(north.act(north.create(seats=["me", "open"]), "leave"))

    earlier, resigned = cancelled(), north.resign(singles(north, south))
    own, playing = north.create(seats=["me", "open"]), singles(north, south)
    invited = south.create(seats=["me", "open"], invite=[north.id])
    act(admin_client, PLAYERS, "ban", north.id, reason="abuse")
    said = act(admin_client, PLAYERS, "lift_ban", north.id, reason="appeal").text
    assert "Lifted the ban on north." in said
    for match, ending in [
        (earlier, "north cancelled it."),
        (resigned, "north resigned."),
        (own, "It was closed because north was banned."),
        (invited, "It was closed because north was banned."),
        (playing, "north was banned, and so forfeited."),
        (cancelled(), "north cancelled it."),
    ]:
        assert f"Ending<dd>{ending}" in story(admin_client, match)


def test_a_second_ban_and_lifting_none_are_refused(admin_client, north):
    assert "has no ban" in act(admin_client, PLAYERS, "lift_ban", north.id, reason="why").text
    act(admin_client, PLAYERS, "ban", north.id, reason="once")
    assert "already banned" in act(admin_client, PLAYERS, "ban", north.id, reason="twice").text
    assert LogEntry.objects.get().change_message == "Ban: once"


def test_a_name_can_be_taken_away(admin_client, club, north):
    act(admin_client, PLAYERS, "rename", north.id, reason="rude")
    account = ok(north.get("players/me/"))
    assert account["must_rename"]
    assert account["username"].startswith("renamed-")
    assert club.sign_in("North").id == north.id
    assert "ruled" in faults(north.patch("players/me/", {"username": "n0rth"}))["username"]
    assert not ok(north.patch("players/me/", {"username": "polite"}))["must_rename"]
    refused(
        north.post("tokens/", {"username": "north", "password": PASSWORD}), 401, "wrong_credentials"
    )


def test_former_names_are_found_until_the_account_is_deleted(admin_client, north, south):
    match = singles(north, south)
    ok(north.patch("players/me/", {"username": "pole"}))
    assert listed(admin_client, "?q=north+vs+south") == [match["id"]]
    for term in ("north", north.id):
        assert north.id in admin_client.get(PLAYERS, {"q": term}).text
    page = admin_client.get(f"{PLAYERS}{north.id}/change/").text
    assert "Called north" in page
    assert f"{MATCHES}{match['id']}/change/" in page
    ok(north.delete("players/me/", {"current_password": PASSWORD}), 204)
    assert not FormerName.objects.exists()


def test_a_matchs_page_says_where_it_stands(admin_client, north, south):
    won, playing = rated_win(north, south), singles(north, south)
    assert f"<td>{won['rating']['changes'][0]:+.2f}" in story(admin_client, won)
    assert "south resigned." in story(admin_client, won)
    assert '<td class="field-winner">north<' in admin_client.get(MATCHES).text
    assert "To move<dd>north" in story(admin_client, playing)
    assert "not a rated match" in story(admin_client, playing)
    act(admin_client, MATCHES, "end", playing["id"], reason="stuck")
    assert "admin ended it" in story(admin_client, playing)


@pytest.mark.parametrize("name", ["tennis-variants", "tennis-doubles", "golf-nine"])
def test_the_story_has_a_line_for_every_move_and_opens_whole(admin_client, north, name):
    match = play_through(north, name)
    page = admin_client.get(f"{MATCHES}{match['id']}/change/?whole").text
    moves = {each["version"] for each in north.all(url(match, "moves")) if each["move"]}
    assert moves <= set(map(int, re.findall(r"<tr><td>(\d+)<td>[^<]+<th>north", page)))
    assert page.count("<details") == page.count("<details open")


def test_an_unknown_period_says_so_once(admin_client):
    assert admin_client.get(f"{MATCHES}?finished=lately").text.count("Choose one of the") == 1
    page = admin_client.get(f"{MATCHES}?finished_from=2027-02-01&finished_to=2027-01-01").text
    assert "Cannot filter by finish. “From” must not be after “To”." in page
    page = admin_client.get(f"{MATCHES}?created_to=soon").text
    assert "Cannot filter by creation. Write a date as" in page


def test_the_log_can_be_searched_and_links_to_its_objects(admin_client, north, south):
    match = rated_win(north, south)
    act(admin_client, MATCHES, "void", match["id"], reason="collusion")
    act(admin_client, PLAYERS, "ban", south.id, reason="abuse")
    page = admin_client.get("/admin/admin/logentry/?q=collusion").text
    assert f'href="{MATCHES}{match["id"]}/change/"' in page
    assert south.id not in page


def test_active_players_are_those_who_moved_that_day(north, south, stranger):
    with patch("django.utils.timezone.now", return_value=timezone.now() - timedelta(days=2)):
        match = north.play(singles(north, south, turn_seconds=None))
    mover = (north, south)[match["to_move"]]
    mover.play(mover.read(match))
    stranger.create(seats=["me", "open"])
    _, players = overview_of(timezone.now() - timedelta(days=2), None).charts
    assert list(players.counts.values()) == [1, 0, 1]


def test_a_match_with_log_entries_has_a_history_page(admin_client, north, south):
    match = rated_win(north, south)
    act(admin_client, MATCHES, "void", match["id"], reason="collusion")
    assert "Void: collusion" in admin_client.get(f"{MATCHES}{match['id']}/history/").text


@pytest.mark.parametrize("name", ["rude", "guest-rude"])
def test_any_chosen_name_can_be_taken_away_even_a_guests(admin_client, club, name):
    guest = Player.objects.get(pk=club.guest().id)
    page = f"{PLAYERS}{guest.id}/change/"
    assert 'value="rename"' not in admin_client.get(page).text
    guest.username = name
    guest.save()
    assert 'value="rename"' in admin_client.get(page).text
    said = act(admin_client, PLAYERS, "rename", guest.id, reason="rude").text
    assert f"Took the name away from {name}." in said
    assert 'value="rename"' not in admin_client.get(page).text
