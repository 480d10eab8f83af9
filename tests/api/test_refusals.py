"""No query is silently misread, and an app can act on each error."""

import pytest

from tests.support.club import PASSWORD, faults, ok, refused, singles, url


def codes(response):
    return [(each["field"], each["code"]) for each in refused(response, 400, "invalid")["errors"]]


@pytest.mark.parametrize(
    ("path", "field", "code"),
    [
        ("matches/?result=won", "result", "unknown_field"),
        ("matches/?result=", "result", "unknown_field"),
        ("players/me/?limit=1", "limit", "unknown_field"),
        ("exports/stats.csv?limit=1", "limit", "unknown_field"),
        ("matches/?ruleset=golf&ruleset=tennis", "ruleset", "repeated"),
        ("matches/?status=active&status=won", "status", "not_a_choice"),
        ("matches/?since=1901011212000", "since", "malformed"),
        ("matches/?since=2027-02-01&until=2027-01-01", "since", "conflict"),
        ("players/me/stats/?since=2027-02-01&until=2027-01-01", "since", "conflict"),
        ("matches/?opponent=north", "opponent", "malformed"),
        ("matches/?opponent=null", "opponent", "wrong_type"),
        ("matches/?status=over,bad", "status", "not_a_choice"),
        ("matches/?since=2027-01-01-05:00", "since", "malformed"),
        ("matches/?limit=0", "limit", "too_small"),
        ("matches/?limit=501", "limit", "too_large"),
        ("matches/?limit=ten", "limit", "wrong_type"),
        ("players/", "name", "required"),
    ],
)
def test_a_query_that_cannot_be_followed(north, path, field, code):
    answer = north.get(path)
    assert codes(answer) == [(field, code)]
    assert "null" not in answer.json()["detail"]


def test_a_move_with_a_query_is_not_played(north, south):
    match = singles(north, south)
    assert codes(north.move(match, params={"dry_run": 1})) == [("dry_run", "unknown_field")]
    assert north.read(match) == match


def test_entries_after_a_version_that_the_match_has_not_reached(north):
    match = north.create()
    assert north.all(url(match, "moves"), after=match["version"]) == []
    answer = north.get(url(match, "moves"), after=match["version"] + 1, wait=30)
    assert faults(answer) == {"after": f"The match is only at version {match['version']}."}


def test_a_cursor_is_for_one_order(north):
    north.create(), north.create()
    onwards = ok(north.get("matches/", order="changed", limit=1))["next"]
    assert codes(north.get(onwards.replace("=changed", "=finished"))) == [("cursor", "malformed")]


def test_rulesets_come_in_pages_like_any_list(north):
    first = ok(north.get("rulesets/", limit=1))
    second = ok(north.get(first["next"]))
    assert first["results"] + second["results"] == north.all("rulesets/")
    assert (second["next"], ok(north.get(second["previous"]))) == (None, first)


@pytest.mark.parametrize(
    ("body", "wanted"),
    [
        ({"username": "North"}, [("username", "taken")]),
        ({"username": "a b"}, [("username", "malformed")]),
        ({"username": "a" * 65}, [("username", "too_long")]),
        ({"username": 7}, [("username", "wrong_type")]),
        ({"password": "xq-z"}, [("password", "too_short")]),
        ({"password": "12345678"}, [("password", "too_common"), ("password", "all_digits")]),
        ({"email": "nobody"}, [("email", "malformed")]),
        ({"nickname": "E"}, [("nickname", "unknown_field")]),
    ],
)
def test_each_fault_in_signing_up_has_a_code(club, north, body, wanted):
    good = {"username": "east", "password": PASSWORD}
    assert codes(club.nobody.post("players/", good | body)) == wanted


def test_resigning_anothers_seat_says_which_is_yours(north, south):
    answer = north.act(singles(north, south), "resign", {"seat": 1})
    assert refused(answer, 403, "not_seated")["detail"] == "Seat 1 is not yours. Resign seat 0."


def test_a_refusal_for_the_status_says_what_it_is(north, south):
    waiting, active = north.create(seats=["me", "open"]), singles(north, south)
    finished = north.read(south.resign(singles(north, south)))
    for answer, code, words in [
        (north.act(waiting, "resign"), "match_not_active", "still waiting"),
        (north.act(finished, "resign"), "match_not_active", "has finished"),
        (north.act(active, "leave"), "match_not_waiting", "in play"),
        (north.act(active, "rematch"), "match_not_over", "in play"),
    ]:
        assert words in refused(answer, 409, code)["detail"]
