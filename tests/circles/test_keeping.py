"""Making a circle, coming into it, and going."""

from datetime import timedelta

import pytest
import segno
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from circles import hooks
from circles.models import Circle, Claim
from circles.record.models import Feat, MemberResult
from circles.services import deleting, joining
from games import limits
from games.models import Member
from tests.api.test_refusals import codes
from tests.support.circles import Kept
from tests.support.club import faults, ok, refused


@pytest.fixture
def larks(north, south):
    return Kept(north, Gran=south, Pip=None)


def test_a_full_player_makes_one_and_keeps_it(club, north, south):
    body, key = {"name": " The  Larks "}, {"Idempotency-Key": "1"}
    made = ok(north.post("circles/", body, headers=key), 201)
    profile = ok(north.get(f"players/{north.id}/"))
    own = {"id": made["my_member"], "name": "north", "player": profile, "is_keeper": True}
    assert (made["name"], made["members"]) == ("The Larks", [own])
    assert made["invite_url"] == f"http://localhost/#/join/{made['invite_code']}"
    assert [ok(north.post("circles/", body, headers=key), 201)] == north.all("circles/") == [made]
    assert list(faults(north.post("circles/", {"name": "B"}, headers=key))) == ["Idempotency-Key"]
    assert south.all("circles/") == []
    ok(south.post("circles/join/", {"code": made["invite_code"]}))
    assert ok(south.post("circles/", body, headers=key), 201)["id"] != made["id"]
    refused(club.guest().post("circles/", body), 403, "forbidden")


def test_a_code_shows_only_the_name_and_lets_a_guest_in_once(club, larks):
    typed = f"{larks.code[:4]}-{larks.code[4:]}".lower()
    seen = ok(club.nobody.get(f"circles/invites/{typed}/"))
    assert seen == {"name": "The Larks", "member_name": None}
    guest = club.guest()
    joined = ok(larks.join(guest, typed))
    assert joined["members"][-1]["name"] == guest.player["username"]
    assert ok(larks.join(guest, name="Other")) == joined


def test_the_qr_code_is_of_the_link(south, larks, settings):
    settings.PUBLIC_URL = "https://cards.example"
    wanted = segno.make_qr(f"https://cards.example/#/join/{larks.code}", error="m")
    outline = wanted.svg_inline().partition(' d="')[2].partition('"')[0]
    assert len(outline) > 100
    assert outline in ok(south.get(larks.url("qr")))["svg"]


def test_only_a_keeper_changes_others_or_the_circle(north, south, larks):
    for answer in (
        south.patch(larks.url(), {"name": "Mine"}),
        south.delete(larks.url()),
        south.post(larks.url("code")),
        south.patch(larks.member("Pip"), {"name": "Pest"}),
        south.patch(larks.member("Gran"), {"is_keeper": True}),
        south.delete(larks.member("Pip")),
        south.post(larks.member("Pip") + "link/"),
    ):
        refused(answer, 403, "forbidden")
    assert ok(south.patch(larks.member("Gran"), {"name": "GRAN"}))["name"] == "GRAN"
    assert list(faults(north.patch(larks.member("Pip"), {"is_keeper": True}))) == ["is_keeper"]
    refused(north.patch(larks.member("Mum"), {"is_keeper": False}), 409, "last_keeper")
    ok(north.patch(larks.member("Gran"), {"is_keeper": True}))
    ok(north.patch(larks.member("Mum"), {"is_keeper": False}))
    assert ok(south.patch(larks.url(), {"name": "Ours"}))["name"] == "Ours"
    assert larks.keepers() == ["GRAN"]


def test_a_keeper_has_no_say_in_another_circle(north, stranger, larks):
    path = larks.url(f"members/{Kept(stranger, Zed=None).members['Zed']}")
    for answer in (north.patch(path, {}), north.delete(path), north.post(path + "link/")):
        refused(answer, 404, "not_found")


def test_no_name_passes_for_another(club, north, larks):
    wanted = {
        "taken": ["pip", "Рiр", "P i p", "P\u200bip", "Ｐｉｐ", "Pip\ufe0f", "Murn"],
        "reserved": ["You", "Hard bot", "former  member"],
        "required": [" ", "\u3164", "\u2800\u200d"],
        "malformed": ["a\nb", "\u202epiP"],
        "too_long": ["a" * 25, "\u0958" * 13],
    }
    for code, names in wanted.items():
        for name in names:
            assert codes(north.post(larks.url("members"), {"name": name})) == [("name", code)], name
    for name in ("Pip B", "<b>Zoë</b>", "👩\u200d🚀", "おばあちゃん"):
        assert ok(north.post(larks.url("members"), {"name": name}), 201)["name"] == name
    assert codes(north.patch(larks.member("Gran"), {"name": "PIP"})) == [("name", "taken")]
    namesake = club.sign_up("pip")
    assert codes(larks.join(namesake, name="Pip")) == [("name", "taken")]
    assert ok(larks.join(namesake))["members"][-1]["name"] == "pip 2"
    assert ok(larks.join(club.sign_up("x" * 64)))["members"][-1]["name"] == "x" * 24


def test_one_who_is_removed_knows_no_way_back(club, north, south, larks, monkeypatch):
    monkeypatch.setattr(hooks.LEFT, "_listeners", [(told := []).append])
    known = [larks.code, larks.link("Pip")]
    offered = north.create(circle=larks.id, seats=["me", "open"], members=larks.seats("Gran"))
    for _ in range(2):
        ok(north.delete(larks.member("Gran")), 204)
    assert [[str(player) for player in each.players] for each in told] == [[south.id]]
    assert north.read(offered)["status"] == "abandoned"
    refused(south.get(larks.url()), 404, "not_found")
    for code in known:
        refused(larks.join(south, code), 404, "not_found")
        refused(club.nobody.get(f"circles/invites/{code}/"), 404, "not_found")
    assert ok(larks.join(south, larks.read()["invite_code"]))["my_member"] == larks.members["Gran"]


def test_those_who_come_back_are_who_they_were(north, south, larks):
    for _ in range(2):
        ok(south.delete(larks.member("Gran")), 204)
    ok(north.delete(larks.member("Pip")), 204)
    assert (larks.names(), south.all("circles/")) == (["Mum"], [])
    assert ok(north.post(larks.url("members"), {"name": "Pip"}), 201)["id"] == larks.members["Pip"]
    ok(north.post(larks.url("members"), {"name": "Gran"}), 201)
    assert ok(larks.join(south))["my_member"] == larks.members["Gran"]
    assert larks.names() == ["Mum", "Pip", "Gran", "Gran 2"]


def test_a_name_is_erased_from_past_matches(north, south, larks):
    match = north.create(
        "golf", circle=larks.id, seats=["me"] * 3, members=larks.seats("Pip", "Gran")
    )
    ok(south.delete(larks.member("Gran")), 204)
    refused(south.delete(larks.member("Pip") + "?erase=true"), 404, "not_found")
    ok(south.delete(larks.member("Gran") + "?erase=true"), 204)
    ok(north.delete(larks.member("Pip") + "?erase=true"), 204)
    assert [seat["name"] for seat in north.read(match)["seats"]] == ["Mum", *["Former member"] * 2]
    ok(larks.join(south))
    assert larks.names() == ["Mum", "south"]


def test_the_last_keeper_is_followed_by_a_full_player_before_a_guest(club, north, south):
    guest = club.guest()
    larks = Kept(north, Pip=None, Kit=guest, Gran=south)
    ok(north.delete(larks.member("Mum")), 204)
    assert larks.keepers(south) == ["Gran"]
    ok(south.delete(larks.member("Gran")), 204)
    refused(guest.delete(larks.member("Kit")), 409, "last_keeper")
    ok(larks.join(north))
    assert larks.keepers() == ["Kit"]


def test_a_link_hands_a_member_to_one_account(club, north, south, stranger, larks):
    code = larks.link("Pip")
    assert larks.link("Pip") == code
    assert ok(club.nobody.get(f"circles/invites/{code}/"))["member_name"] == "Pip"
    refused(larks.join(south, code), 409, "already_member")
    for _ in range(2):
        assert ok(larks.join(stranger, code))["my_member"] == larks.members["Pip"]
    assert larks.names() == ["Mum", "Gran", "Pip"]
    refused(larks.join(club.guest(), code), 404, "not_found")
    refused(club.nobody.get(f"circles/invites/{code}/"), 404, "not_found")
    assert faults(north.post(larks.member("Pip") + "link/"))


def test_a_member_who_leaves_may_use_a_link(south, larks):
    ok(south.delete(larks.member("Gran")), 204)
    assert ok(larks.join(south, larks.link("Pip")))["my_member"] == larks.members["Pip"]
    assert not Member.objects.filter(name="Gran").exists()


def test_a_link_replaces_a_guest_but_never_a_full_player(club, north):
    lost, found = club.guest(), club.guest()
    larks = Kept(north, Gran=lost)
    assert ok(larks.join(found, larks.link("Gran")))["my_member"] == larks.members["Gran"]
    refused(lost.get(larks.url()), 404, "not_found")
    code = larks.link("Gran")
    ok(found.patch("players/me/", {"username": "gran", "password": "three of a kind"}))
    refused(larks.join(lost, code), 404, "not_found")


def test_a_link_ends_with_its_week_its_member_or_the_code(north, stranger, larks):
    for end in (
        lambda: Claim.objects.update(expires_at=timezone.now()),
        lambda: ok(north.post(larks.url("code"))),
        lambda: ok(north.delete(larks.member("Pip")), 204),
    ):
        code = larks.link("Pip")
        end()
        refused(larks.join(stranger, code), 404, "not_found")


def test_only_a_keepers_block_keeps_a_newcomer_out(north, south, stranger, club, larks):
    ok(south.post(f"players/{stranger.id}/block/"), 204)
    ok(larks.join(stranger))
    unwanted = club.guest()
    for each in (unwanted, stranger):
        ok(north.post(f"players/{each.id}/block/"), 204)
    wrong = refused(larks.join(unwanted, "AAAAAAAA"), 404, "not_found")
    assert refused(larks.join(unwanted), 404, "not_found")["detail"] == wrong["detail"]
    ok(larks.join(stranger))


def test_deleting_leaves_the_matches_to_their_players(north, south, larks):
    table = {"circle": larks.id, "seats": ["me", "open"]}
    playing, waiting = south.join(north.create(**table)), north.create(**table)
    larks.link("Pip")
    with CaptureQueriesContext(connection) as queries:
        ok(north.delete(larks.url()), 204)
    assert not [each for each in queries if playing["id"].replace("-", "") in each["sql"]]
    assert not any(model.objects.exists() for model in (Circle, Member, Claim))
    assert north.read(waiting)["status"] == "abandoned"
    seen = south.read(playing)
    assert (seen["status"], seen["circle"], seen["seats"][0]["name"]) == ("active", None, None)
    south.resign(playing)
    assert ok(north.act(playing, "rematch"))["circle"] is None


def test_a_long_record_is_cleared_afterwards_but_no_name_waits(north, larks, monkeypatch):
    other = Kept(north, Kit=None)
    for circle, name in ((larks, "Pip"), (other, "Kit")):
        table = {"circle": circle.id, "seats": ["me", "me"], "members": circle.seats(name)}
        match = north.play_out(north.create("golf", options={"rounds": 1}, **table))
    assert MemberResult.objects.count() == 4
    monkeypatch.setattr(deleting, "ROWS_AT_ONCE", 1)
    ok(north.delete(other.url()), 204)
    assert MemberResult.objects.count() == 3
    assert [seat["name"] for seat in north.read(match)["seats"]] == [None, None]
    left = Member.objects.filter(circle=other.id)
    assert set(left.values_list("name", "player")) == {("", None)}
    while deleting.clear_deleted():
        pass
    assert (left.count(), Feat.objects.filter(circle=other.id).count()) == (0, 0)
    assert [row["played"] for row in north.all(larks.url("standings")) if row["played"]] == [1, 1]


def test_it_holds_500(north, south, stranger, larks):
    Member.objects.bulk_create(Member(circle=larks.id, name=str(n)) for n in range(496))
    ok(north.post(larks.url("members"), {"name": "Last"}), 201)
    refused(north.post(larks.url("members"), {"name": "More"}), 409, "circle_full")
    refused(larks.join(stranger), 409, "circle_full")
    ok(larks.join(south))
    ok(larks.join(stranger, larks.link("Pip")))


def test_former_members_who_never_played_make_room(north, south, stranger, larks, monkeypatch):
    monkeypatch.setattr(joining, "MOST_EVER", 3)
    north.create(circle=larks.id, seats=["me", "me"], members=larks.seats("Pip"))
    ok(south.delete(larks.member("Gran")), 204)
    ok(north.delete(larks.member("Pip")), 204)
    refused(larks.join(stranger), 409, "circle_full")
    Member.objects.exclude(left_at=None).update(left_at=timezone.now() - timedelta(hours=1))
    ok(larks.join(stranger))
    assert set(Member.objects.values_list("name", flat=True)) == {"Mum", "Pip", "stranger"}


def test_a_players_circles_and_guesses_are_limited(
    club, north, south, stranger, larks, settings, monkeypatch
):
    other = Kept(stranger)
    settings.RATE_LIMITS = True
    monkeypatch.setattr(joining, "MOST_CIRCLES", 1)
    monkeypatch.setattr("core.limits.Rate.end_of_period", lambda rate: 2**31 - 1)
    refused(north.post("circles/", {"name": "More"}), 429, "throttled")
    refused(other.join(south), 429, "throttled")
    ok(larks.join(south))
    guesser = club.guest()
    for _ in range(20):
        refused(larks.join(guesser, "AAAAAAAA"), 404, "not_found")
    refused(larks.join(guesser), 429, "throttled")
    by_address = limits.WRONG_CODES_BY_ADDRESS
    monkeypatch.setattr(by_address, "rate", by_address.rate._replace(most=21))
    refused(club.nobody.get("circles/invites/AAAAAAAA/"), 404, "not_found")
    refused(club.nobody.get(f"circles/invites/{larks.code}/"), 429, "throttled")
