"""Changes to one circle that arrive together, at two workers, on each database."""

from operator import call
from uuid import UUID, uuid4

import pytest

from tests.support.circles import Kept
from tests.support.club import Club, ok
from tests.support.racing import at_once, statuses
from tests.support.server import Server, eventually

ATTEMPTS = range(4)  # A race may not overlap in any one try.


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def server(request, tmp_path_factory):
    cluster = request.getfixturevalue("cluster") if request.param == "postgresql" else ""
    folder = tmp_path_factory.mktemp("circles")
    with Server(folder, cluster=cluster) as server:
        yield server


@pytest.fixture(scope="module")
def club(server):
    with Club(server.url) as club:
        yield club


@pytest.fixture(scope="module")
def keeper(club):
    return club.sign_up("keeper")


def test_one_of_four_has_the_last_place(server, club, keeper):
    larks = Kept(keeper)
    circle = UUID(larks.id).hex
    rows = (f"('{uuid4().hex}', '{circle}', 'Child {n}', false, '2027-01-01')" for n in range(498))
    columns = "id, circle, name, is_keeper, joined_at"
    server.sql(f"INSERT INTO games_member ({columns}) VALUES {', '.join(rows)}")
    for _ in ATTEMPTS:
        guests = [club.guest() for _ in range(4)]
        answers = at_once(larks.join, guests)
        assert statuses(answers) == [200, 409, 409, 409]
        for guest, answer in zip(guests, answers, strict=True):
            if answer.is_success:
                ok(guest.delete(larks.url(f"members/{answer.json()['my_member']}")), 204)


@pytest.mark.parametrize("attempt", ATTEMPTS)
def test_one_of_four_has_a_name_or_a_link(club, keeper, attempt):
    larks = Kept(keeper, Pip=None)
    link, guests = larks.link("Pip"), [club.guest() for _ in range(8)]
    assert statuses(at_once(lambda each: larks.join(each, link), guests[:4])) == [200] + [404] * 3
    named = at_once(lambda each: larks.join(each, name="Kit"), guests[4:])
    assert statuses(named) == [200] + [400] * 3
    assert larks.names() == ["Mum", "Pip", "Kit"]


@pytest.mark.parametrize("attempt", ATTEMPTS)
def test_a_request_sent_four_times_is_done_once(club, keeper, attempt):
    key, guest = {"Idempotency-Key": uuid4().hex}, club.guest()
    made = at_once(lambda _: ok(keeper.post("circles/", {"name": "A"}, headers=key), 201), range(4))
    assert made == made[:1] * 4
    joined = at_once(lambda _: guest.post("circles/join/", {"code": made[0]["invite_code"]}), made)
    assert [len(ok(each)["members"]) for each in joined] == [2] * 4


def two_keepers(club, keeper, **others):
    second = club.guest()
    larks = Kept(keeper, Dad=second, **others)
    ok(keeper.patch(larks.member("Dad"), {"is_keeper": True}))
    return larks, second


@pytest.mark.parametrize("attempt", ATTEMPTS)
def test_two_keepers_who_go_at_once_leave_one(club, keeper, attempt):
    gran = club.guest()
    larks, dad = two_keepers(club, keeper, Gran=gran)
    going = [lambda: keeper.delete(larks.member("Mum")), lambda: dad.delete("players/me/")]
    assert statuses(at_once(call, going)) == [204, 204]
    assert larks.keepers(gran) == ["Gran"]

    for whom, wanted in ((("Mum", "Dad"), [204, 409]), (("Dad", "Mum"), [204, 404])):
        larks, dad = two_keepers(club, keeper)
        pairs = zip((keeper, dad), map(larks.member, whom), strict=True)
        assert statuses(at_once(lambda pair: pair[0].delete(pair[1]), pairs)) == wanted


@pytest.mark.parametrize("attempt", ATTEMPTS)
def test_nobody_is_left_in_a_deleted_circle(club, keeper, attempt):
    host, guest, late = club.guest(), club.guest(), club.guest()
    heir = club.sign_up(uuid4().hex)
    larks = Kept(keeper, Gran=host, Kit=guest)
    deleted, *others = at_once(
        call,
        [
            lambda: keeper.delete(larks.url()),
            lambda: larks.join(late),
            lambda: heir.post("players/me/guests/", {"token": guest.token}),
            lambda: host.post(
                "matches/", {"ruleset": "golf", "circle": larks.id, "seats": ["me", "open"]}
            ),
        ],
    )
    ok(deleted, 204)
    assert max(statuses(others)) < 500
    assert host.all("matches/", status="waiting") == []
    for each in (host, heir, late):
        assert "\ncircle," not in each.get("exports/account.csv").text


def test_the_server_clears_away_a_long_record(server, club, keeper):
    larks = Kept(keeper)
    member, circle = UUID(larks.members["Mum"]).hex, UUID(larks.id).hex
    columns = "circle, ruleset, name, rank, finished_at, member_id, match, began_at"
    row = f"('{circle}', 'golf', 'a', 1, '2027-01-01', '{member}', '{circle}', '2027-01-01')"
    server.sql(f"INSERT INTO circles_feat ({columns}) VALUES {', '.join([row] * 2500)}")
    ok(keeper.delete(larks.url()), 204)
    eventually(lambda: not server.sql("SELECT 1 FROM games_member WHERE id = %s", member), 40)
    assert server.sql("SELECT count(*) FROM circles_feat") == [(0,)]
