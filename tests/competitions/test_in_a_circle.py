from types import SimpleNamespace

import pytest

from competitions.background import catch_up_all
from competitions.models import Competition
from games.services.refereeing import void_match
from notices.models import Notice
from tests.support.circles import Family
from tests.support.club import faults, ok, refused, url
from tests.support.competing import Cup

LEAGUE = {"name": "Winter league", "format": "league", "ruleset": "golf"}


@pytest.fixture
def larks(club, north, south):
    gran = club.guest()
    family = Family(Mum=north, Dad=south, Gran=gran)
    path = f"circles/{family.id}/"
    return SimpleNamespace(
        id=family.id,
        path=path,
        members=family.members,
        gran=gran,
        leave=lambda player, name: ok(player.delete(f"{path}members/{family.members[name]}/"), 204),
    )


def assert_sees_nothing(player, cup):
    asked = [
        *(player.get(cup.path + part) for part in ("", "fixtures/", "standings.csv")),
        *(cup.act(player, action) for action in ("join", "leave", "start", "cancel")),
        player.get(f"competition-invites/{Competition.objects.get(id=cup.id).invite_code}/"),
        player.get("competitions/", circle=cup.created["circle"]),
        player.get("matches/", competition=cup.id),
    ]
    for response in asked:
        refused(response, 404, "not_found")
    assert player.all("competitions/") == player.all("competitions/", public=True) == []


def test_from_its_entries_to_the_roll_of_honour(larks, north, south, stranger, admin_client):
    Cup(north, name="Not the circle's")
    public = LEAGUE | {"circle": larks.id, "visibility": "public"}
    assert "visibility" in faults(north.post("competitions/", public))
    cup = Cup(north, [larks.gran, north], circle=larks.id)
    seen = cup.read(south)
    assert (seen["invite_code"], seen["organiser_name"]) == (None, "Mum")
    entrants = [(each["name"], each["member"]) for each in seen["entrants"]]
    assert entrants == [(name, larks.members[name]) for name in ("Gran", "Mum")]
    assert_sees_nothing(stranger, cup)
    refused(stranger.post("competitions/", LEAGUE | {"circle": larks.id}), 404, "not_found")

    (fixture,) = cup.start().unsettled()
    (match,) = south.all("matches/", circle=larks.id)
    assert match["id"] == fixture["match"]
    assert {seat["name"] for seat in match["seats"]} == {"Gran", "Mum"}
    refused(stranger.get(url(match)), 404, "not_found")
    assert south.all("competitions/", circle=larks.id, status="finished") == []
    cup.play_out()
    assert ",Gran," in south.get(f"{cup.path}standings.csv").text
    page = admin_client.get(f"/admin/competitions/competition/{cup.id}/change/").text
    assert "The Larks" in page
    assert "<bdi>Gran</bdi>" in page
    assert cup.id in admin_client.get("/admin/competitions/competition/", {"q": larks.id}).text

    larks.leave(larks.gran, "Gran")
    (honour,) = south.all("competitions/", circle=larks.id, status="finished")
    assert (honour["winners"], honour["winner_names"]) == ([larks.gran.id], ["Gran"])
    assert_sees_nothing(larks.gran, cup)
    ok(north.delete(f"{larks.path}members/{larks.members['Gran']}/?erase=true"), 204)
    assert "Gran" not in south.get(cup.path).text

    # Nor is one who has left told that the title has changed.
    Notice.objects.all().delete()
    void_match(match_id=Competition.objects.get(id=cup.id).fixtures.get().match_id, referee=None)
    assert cup.read()["winners"] == []
    assert [str(each.player_id) for each in Notice.objects.exclude(competition=None)] == [north.id]


def test_one_who_leaves_has_gone_even_if_they_come_straight_back(larks, north, south):
    running = Cup(north, [south, north], circle=larks.id).start()
    waiting = Cup(north, [south], circle=larks.id)
    larks.leave(south, "Dad")
    ok(south.post("circles/join/", {"code": ok(north.get(larks.path))["invite_code"]}))
    assert waiting.read()["entrants"] == []
    assert running.story() == [(1, [1, 2], "walkover", 2)]
    assert running.read()["winner_names"] == ["Mum"]
    assert ok(waiting.act(south, "join"))["entered"]


def test_when_the_organiser_leaves_only_a_running_one_goes_on(larks, north, south):
    running = Cup(south, [north, larks.gran], circle=larks.id).start()
    waiting = Cup(south, [north], circle=larks.id)
    larks.leave(south, "Dad")
    assert [each.read(north)["status"] for each in (running, waiting)] == ["running", "cancelled"]
    assert_sees_nothing(south, running)


def test_they_end_with_their_circle(larks, north, south):
    running = Cup(north, [north, south], circle=larks.id).start()
    Cup(north, [south], circle=larks.id)
    (fixture,) = running.unsettled()
    ok(north.delete(larks.path), 204)
    catch_up_all()
    assert [each.status for each in Competition.objects.all()] == ["cancelled"] * 2
    assert south.read({"id": fixture["match"]})["status"] == "abandoned"
    assert_sees_nothing(north, running)


def test_a_guests_entry_passes_on_with_their_membership(larks, north, stranger):
    cup = Cup(north, [larks.gran, north], circle=larks.id).start()
    ok(stranger.post("players/me/guests/", {"token": larks.gran.token}), 204)
    (entrant, _), (fixture,) = cup.read(stranger)["entrants"], cup.unsettled()
    assert (entrant["id"], entrant["name"], entrant["withdrawn"]) == (stranger.id, "Gran", False)
    assert stranger.join({"id": fixture["match"]})["circle"] == larks.id


def test_a_guests_title_goes_to_the_member_whom_they_turn_out_to_be(larks, north, south):
    Cup(north, [larks.gran, north], circle=larks.id).start().play_out()
    ok(south.post("players/me/guests/", {"token": larks.gran.token}), 204)
    assert south.all("competitions/", circle=larks.id)[0]["winner_names"] == ["Dad"]
