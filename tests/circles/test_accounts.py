"""What becomes of a membership when something happens to its account, or to the club."""

import csv
import io

import pytest

from circles.models import Circle
from circles.services import joining
from games.models import Member
from players.models import Player
from players.services import set_banned
from server.backups.resuming import resume
from tests.support.circles import Kept
from tests.support.club import PASSWORD, ok, refused
from tests.test_pruning import a_year_passes, is_there, prune


def delete(device):
    ok(device.delete("players/me/", {"current_password": PASSWORD}), 204)


def take_over(heir, guest):
    ok(heir.post("players/me/guests/", {"token": guest.token}), 204)


def test_a_banned_keeper_is_followed_and_cannot_return_as_a_guest(
    club, north, south, stranger, django_capture_on_commit_callbacks
):
    larks = Kept(north, Gran=south, Kit=stranger)
    with django_capture_on_commit_callbacks(execute=True):
        for each in (north, south):
            set_banned(player=Player.objects.get(id=each.id), banned=True)
    assert larks.keepers(stranger) == ["Mum", "Kit"]
    refused(larks.join(club.guest()), 404, "not_found")
    refused(stranger.patch(larks.member("Kit"), {"is_keeper": False}), 409, "last_keeper")
    ok(stranger.delete(larks.member("Gran")), 204)
    set_banned(player=Player.objects.get(id=north.id), banned=False)
    assert larks.names() == ["Mum", "Kit"]


def test_deleting_an_account_erases_its_names_and_then_a_circle_with_no_account(north, south):
    larks, left = Kept(north, Pip=None, Gran=south), Kept(south, Ma=north)
    ok(north.delete(left.member("Ma")), 204)
    match = south.create(circle=larks.id, seats=["me", "me"], members=larks.seats("Mum"))
    delete(north)
    assert (larks.names(south), larks.keepers(south)) == (["Pip", "Gran"], ["Gran"])
    assert south.read(match)["seats"][1]["name"] == "Former member"
    assert Member.objects.get(id=left.members["Ma"]).name == "Former member"
    delete(south)
    assert (Circle.objects.count(), Member.objects.count()) == (0, 0)


def test_a_guests_membership_passes_with_their_seat(club, north, south):
    guest = club.guest()
    larks = Kept(north, Gran=guest)
    offered = north.create(circle=larks.id, seats=["me", "open"], members=larks.seats("Gran"))
    link = larks.link("Gran")
    take_over(south, guest)
    assert larks.read(south)["my_member"] == larks.members["Gran"]
    assert [seat["name"] for seat in south.join(offered)["seats"]] == ["Mum", "Gran"]
    refused(club.nobody.get(f"circles/invites/{link}/"), 404, "not_found")


@pytest.mark.parametrize(("has_left", "name"), [(False, "Gran"), (True, "Granny")])
def test_an_heir_who_has_a_member_keeps_that_one(club, north, south, has_left, name):
    guest = club.guest()
    larks = Kept(north, Gran=south, Granny=guest)
    ok(north.patch(larks.member("Granny"), {"is_keeper": True}))
    if has_left:
        ok(south.delete(larks.member("Gran")), 204)
    take_over(south, guest)
    assert larks.read(south)["my_member"] == larks.members["Gran"]
    assert larks.names() == larks.keepers() == ["Mum", name]


@pytest.mark.parametrize("bar", ["block", "limit"])
def test_signing_in_is_no_way_round(club, north, south, bar, settings, monkeypatch):
    guest = club.guest()
    larks = Kept(north, Gran=guest)
    if bar == "block":
        ok(north.post(f"players/{south.id}/block/"), 204)
    else:
        settings.RATE_LIMITS = True
        monkeypatch.setattr(joining, "MOST_CIRCLES", 0)
    take_over(south, guest)
    assert (larks.names(), south.all("circles/")) == (["Mum"], [])


def test_the_download_has_only_their_own_part(north, south):
    larks, left = Kept(north, Gran=south, Pip=None), Kept(north, Granny=south)
    ok(south.delete(left.member("Granny")), 204)
    text = south.get("exports/account.csv").content.decode("utf-8-sig")
    rows = csv.DictReader(io.StringIO(text))
    facts = {(row["section"], row["field"]): row["value"] for row in rows}
    assert (facts["circle", "circle_name"], facts["circle", "name"]) == ("The Larks", "Gran")
    assert facts["former_circle", "circle"] == left.id
    assert not [each for each in ("Pip", "Mum", larks.code) if each in text]


def test_a_prune_spares_a_member_until_they_delete_their_account(club, north):
    staying, deleted = club.guest(), club.guest()
    Kept(north, Gran=staying, Kit=deleted)
    ok(deleted.delete("players/me/"), 204)
    a_year_passes()
    prune("--remove")
    assert (is_there(staying), is_there(deleted)) == (True, False)


def test_no_code_survives_a_restore(club, north):
    larks = Kept(north, Pip=None)
    known = [larks.code, larks.link("Pip")]
    resume()
    for code in known:
        refused(larks.join(club.guest(), code), 404, "not_found")
    assert larks.names(club.sign_in("north")) == ["Mum", "Pip"]
