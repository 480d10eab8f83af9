import csv
import io

import pytest
from django.utils import timezone

from games.models import Member, Performance
from games.services.accounts.closing import leave_circle
from tests.support.circles import Family
from tests.support.club import ONE_GAME, faults, ok, refused, url
from tests.support.playing import rated_win


@pytest.fixture
def family(north, south):
    return Family(Mum=north, Gran=south, Pip=None, Kit=None)


def names(match):
    return [seat["name"] for seat in match["seats"]]


def remove(family, name):
    member = Member.objects.get(id=family.members[name])
    Member.objects.filter(id=member.id).update(left_at=timezone.now())
    leave_circle(member.circle, [member.player_id] if member.player_id else [])


def test_those_here_those_away_and_a_bot_share_a_table(north, south, family):
    match = north.create("golf", **family.table(Pip="me", Mum="me", Gran="open", a="bot"))
    assert names(match) == ["Pip", "Mum", "Gran", None]
    assert (match["circle"], match["invite_code"], match["my_seats"]) == (family.id, None, [0, 1])
    assert match == north.read(match)
    joined = south.join(match)
    assert (joined["status"], names(joined)) == ("active", names(match))
    assert [seat["member"] for seat in joined["seats"][:2]] == [
        family.members["Pip"],
        family.members["Mum"],
    ]


def test_any_member_and_nobody_else_may_take_an_open_seat(north, south, stranger, family):
    match = north.create(circle=family.id, seats=["me", "open"])
    assert names(match) == names(south.read(match)) == ["Mum", None]
    refused(stranger.act(match, "join"), 404, "not_found")
    assert names(south.join(match)) == names(north.read(match)) == ["Mum", "Gran"]


def test_a_member_has_one_seat(north, south, family):
    match = north.create("golf", **family.table(Gran="me", Mum="me", anyone="open"))
    assert south.read(match)["actions"] == []
    assert south.all("matches/", circle=family.id) == [south.read(match)]
    assert (
        "another member's device" in refused(south.act(match, "join"), 409, "match_full")["detail"]
    )


@pytest.mark.parametrize(
    ("seats", "more", "field"),
    [
        ({"Mum": "me", "Pip": "open"}, {}, "members.1"),
        ({"Mum": "me", "Pip": "bot"}, {}, "members.1"),
        ({"Pip": "me", "Mum": "open"}, {}, "members.1"),
        ({"Mum": "me", "Pip": "me"}, {"seat_names": ["Ma"]}, "members.0"),
        ({"Mum": "me", "Pip": "me"}, {"visibility": "public"}, "visibility"),
        ({"Mum": "me", "Pip": "me"}, {"circle": None}, "members"),
        ({"Pip": "me", "Gran": "open"}, {"rated": True}, "rated"),
    ],
)
def test_a_table_that_cannot_be_is_refused(north, family, seats, more, field):
    body = {"ruleset": "tennis", **family.table(**seats), **more}
    assert list(faults(north.post("matches/", body))) == [field]


def test_a_member_is_of_this_circle_and_is_named_once(north, stranger, family):
    body = {"ruleset": "tennis", **family.table(Mum="me", Pip="me")}
    refused(stranger.post("matches/", body), 404, "not_found")
    for second in (Family(Zed=stranger).members["Zed"], family.members["Mum"]):
        body["members"][1] = second
        assert list(faults(north.post("matches/", body))) == ["members.1"]


def test_a_lent_seat_is_in_nobodys_own_statistics(north, south, family):
    match = south.join(north.create(options=ONE_GAME, **family.table(Pip="me", Gran="open")))
    while match["status"] == "active":
        mover = (north, south)[match["to_move"]]
        match = mover.play(mover.read(match), checked=False)
    assert [str(each.player_id) for each in Performance.objects.all()] == [south.id]
    assert ok(south.get("players/me/stats/", opponent=north.id))["matches"] == 0


def test_a_childs_result_is_not_her_mothers(north, south, family):
    def found(player, **filters):
        return [each["id"] for each in player.all("matches/", **filters)]

    lent = south.resign(south.join(north.create(**family.table(Pip="me", Gran="open"))))
    both = north.resign(north.create(**family.table(Pip="me", Mum="me")), seat=1)
    assert (north.read(lent)["my_seat"], north.read(lent)["my_outcome"]) == (0, None)
    assert (both["my_seat"], both["my_outcome"]) == (1, "lost")
    assert (found(north, outcome="won"), found(north, outcome="lost")) == ([], [both["id"]])
    pip = family.members["Pip"]
    assert found(south, opponent=pip, circle=family.id) == [lent["id"]]
    assert found(south, opponent=pip) == found(south, opponent=north.id) == []


def test_outside_the_circle_a_lent_seat_does_not_bear_its_lenders_name(north, south, family):
    match = south.resign(south.join(north.create(**family.table(Pip="me", Gran="open"))))
    preview = north.http.get(ok(north.act(match, "share"))["url"]).text
    assert "Player 1 won by resignation." in preview
    remove(family, "Gran")
    (row,) = csv.DictReader(io.StringIO(south.get("exports/matches.csv").text))
    assert (row["player_0"], row["winners"]) == ("Player 1", "Player 1")


def test_a_lent_seat_does_not_show_its_lenders_rating(north, south, family):
    rated_win(north, south)
    lent, own = north.create(**family.table(Pip="me", Mum="me"))["seats"]
    assert lent["rating"] is None
    assert own["rating"]


def test_a_rematch_stays_in_the_circle_without_those_who_left(north, south, family):
    match = north.create("golf", **family.table(Mum="me", Pip="me", Kit="me", Gran="open"))
    south.join(match)
    south.resign(match)
    north.resign(match, seat=0)
    north.resign(match, seat=1)
    remove(family, "Kit")
    remove(family, "Gran")
    again = ok(north.act(match, "rematch"))
    assert (again["circle"], names(again)) == (family.id, [None, "Mum", "Pip", None])
    assert (again["seats"][0]["kind"], again) == ("open", north.read(again))
    refused(south.get(url(again)), 404, "not_found")


def test_one_who_has_left_keeps_their_own_matches_without_the_names(north, south, family):
    playing = south.join(north.create(**family.table(Pip="me", Gran="open")))
    offered = north.create(**family.table(Kit="me", Gran="open"))
    watched = north.create(**family.table(Pip="me", Kit="me"))
    assert names(south.read(watched)) == ["Pip", "Kit"]
    assert len(south.all("matches/", circle=family.id)) == 3
    remove(family, "Gran")
    assert north.read(offered)["abandoned_because"] == "declined"
    refused(south.get(url(watched)), 404, "not_found")
    refused(south.get("matches/", circle=family.id), 404, "not_found")
    assert south.read(playing)["status"] == "active"
    for answer in (south.get("matches/"), south.get("exports/matches.csv")):
        assert playing["id"] in answer.text
        assert not [each for each in ("Pip", "Kit", family.id) if each in answer.text]


def test_a_move_shows_a_new_name_at_once(north, family):
    match = north.play(north.create(**family.table(Pip="me", Kit="me")))
    Member.objects.filter(id=family.members["Pip"]).update(name="Philippa")
    assert names(north.play(match)) == ["Philippa", "Kit"]


def test_exports_name_the_members(north, south, family):
    north.play(north.create(**family.table(Pip="me", Mum="me")))
    for player, query in ((north, {}), (south, {"circle": family.id})):
        (row,) = csv.DictReader(io.StringIO(player.get("exports/matches.csv", **query).text))
        assert (row["player_0"], row["player_1"]) == ("Pip", "Mum")
        cards = csv.DictReader(io.StringIO(player.get("exports/cards.csv", **query).text))
        assert {card["player"] for card in cards} == {"Pip", "Mum"}


def test_members_invite_each_other_freely_unless_blocked(north, south, family, settings):
    settings.RATE_LIMITS = True
    body = {"ruleset": "tennis", **family.table(Mum="me", Gran="open")}
    for _ in range(11):
        ok(north.post("matches/", body), 201)
    ok(south.post(f"players/{north.id}/block/"), 204)
    assert list(faults(north.post("matches/", body))) == ["members.1"]
