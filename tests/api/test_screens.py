"""What a list screen and a result screen need, in one request."""

from tests.support.club import ok, refused, singles, url
from tests.support.playing import rated_win


def test_one_who_resigned_is_no_watcher_of_their_own_loss(north, south, stranger):
    match = south.resign(singles(north, south, visibility="public"))
    seen = [
        (each["my_seats"], each["my_seat"], each["my_outcome"])
        for each in (match, north.read(match), stranger.read(match))
    ]
    assert seen == [([], 1, "lost"), ([0], 0, "won"), ([], None, None)]


def test_changed_at_is_the_time_of_the_latest_entry(north, south):
    match = north.play(singles(north, south))
    assert match["my_outcome"] is None
    assert match["changed_at"] == north.all(url(match, "moves"))[-1]["created_at"]


def test_the_state_of_a_rematch(north, south):
    old = south.resign(singles(north, south))

    def states():
        return [each.read(old)["rematch_state"] for each in (north, south)]

    assert states() == [None, None]
    new = ok(north.act(old, "rematch"))
    assert states() == ["waiting", "offered"]
    south.join(new)
    assert states() == ["active", "active"]
    newest = ok(south.act(south.resign(new), "rematch"))
    ok(north.act(newest, "leave"))
    listed = [each["rematch_state"] for each in north.all("matches/")]
    assert listed == [None, "abandoned", "finished"]


def test_a_rematch_that_went_on_without_you(north, south):
    old = south.resign(singles(north, south))
    ok(north.act(ok(north.act(old, "rematch")), "start"))
    assert [each.read(old)["rematch_state"] for each in (north, south)] == ["active", "without_you"]


def test_seats_show_ratings_in_every_answer(north, south):
    def ratings(match):
        return [seat["rating"] for seat in match["seats"]]

    won = rated_win(north, south)
    now = [ok(each.get("players/me/stats/", ruleset="tennis"))["rating"] for each in (north, south)]
    assert ratings(won) == ratings(north.read(won)) == now
    waiting = north.create(seats=["me", "open"])
    assert ratings(waiting) == [now[0], None]
    assert ratings(south.join(waiting)) == now
    assert ratings(north.create("golf")) == [None, None]
    assert ratings(ok(north.get(url(won, "record")))) == [None, None]


def test_a_page_takes_no_query_for_each_row(north, south, django_assert_num_queries):
    for _ in range(3):
        ok(north.act(rated_win(north, south), "rematch"))
    with django_assert_num_queries(4):
        assert len(ok(north.get("matches/"))["results"]) == 6


def test_the_leaderboard_opens_at_a_player_whose_rank_their_statistics_give(club, north, south):
    east, west, idle = (club.sign_up(name) for name in ("east", "west", "idle"))
    rated_win(north, south)
    rated_win(east, west)
    rated_win(north, south, "golf")
    board = north.all("leaderboard/")
    assert [row["rank"] for row in board] == [1, 1, 3, 3]
    for place, row in enumerate(board):
        player = row["player"]["id"]
        page = ok(north.get("leaderboard/", player=player, limit=2))
        assert page["results"] == board[place : place + 2]
        assert bool(page["previous"]) == bool(place)
        if place:
            assert ok(north.get(page["previous"]))["results"] == board[max(place - 2, 0) : place]
        assert ok(north.get(f"players/{player}/stats/", ruleset="tennis"))["rank"] == row["rank"]
    refused(north.get("leaderboard/", player=idle.id), 404, "not_found")
    assert ok(idle.get("players/me/stats/", ruleset="tennis"))["rank"] is None
    overall = ok(south.get("players/me/stats/"))
    assert (overall["rated_matches"], overall["losses"], overall["rank"]) == (2, 2, None)
