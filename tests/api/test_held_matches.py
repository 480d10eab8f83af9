"""A move that skips the read ends exactly as one that did not."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from core.database import _PLAN_FOR_KEYS, IS_POSTGRESQL
from games.models import Match, Rating, Seat
from games.services.accounts.closing import take_out_all_banned
from players.models import Player
from tests.support.club import ok, refused, singles
from tests.support.playing import each_moves, rated_win

ILLEGAL = {"type": "smash"}


def statements_of(move):
    with CaptureQueriesContext(connection) as queries:
        match = move()
    return match, [query["sql"].split()[0] for query in queries]


@pytest.fixture
def held(north):
    """It has just been moved, and north is to move again."""
    return north.play(north.create(seats=["me", "me"], seat_names=["Ann", "Bo"]))


def test_once_each_player_has_moved_a_move_is_a_write_alone(north, south):
    match, players, read = singles(north, south), (north, south), []
    for _ in range(6):
        player = players[match["to_move"]]
        view = player.read(match)
        match, statements = statements_of(lambda: player.play(view))  # noqa: B023
        assert match == player.read(match)
        read.append("SELECT" in statements)
    assert read.count(True) == 2
    assert len(statements) == 1 or not IS_POSTGRESQL


@pytest.mark.parametrize("move", [None, ILLEGAL, {"type": "volley"}])
@pytest.mark.parametrize("how", ["signed out", "banned"])
def test_a_token_that_has_stopped_working_plays_and_learns_nothing(club, north, held, move, how):
    other_device = club.device(north.post("tokens/", {}))
    if how == "banned":
        Player.objects.filter(id=north.id).update(is_active=False)
    else:
        ok(north.delete("tokens/current/"), 204)
    refused(north.move(held, move), 401, "not_authenticated")
    Player.objects.filter(id=north.id).update(is_active=True)
    assert other_device.read(held) == held


@pytest.mark.parametrize(
    "edit",
    [
        lambda player: Player.objects.filter(id=player).update(username="renamed"),
        lambda player: Seat.objects.filter(player=player, number=1).update(name=None),
        lambda player: Rating.objects.filter(player=player).update(value=1234.5),
    ],
)
def test_the_answer_shows_the_seats_as_they_are_now(north, south, edit):
    rated_win(north, south)
    held = north.play(north.create(seats=["me", "me"], seat_names=["Ann", "Bo"]))
    edit(north.id)
    match = north.play(held)
    assert match == north.read(held)
    assert match["seats"] != held["seats"]


def test_a_change_made_elsewhere_is_not_overwritten(north, held):
    ended = north.resign(held, seat=0)
    refused(north.move(held), 409, "match_not_active")
    assert north.read(held) == ended


def test_a_stranger_whose_token_is_held_gets_a_404(south, held):
    south.play(south.create(seats=["me", "me"]))
    refused(south.move(held), 404, "not_found")


def test_a_ban_that_unrates_a_table_shows_in_the_next_move(club, north, south):
    east = club.sign_up("east")
    match = east.join(south.join(north.create("golf", seats=["me", "open", "open"], rated=True)))
    match = north.resign(each_moves(match, north, south, east))

    def move():
        player = south if south.read(match)["legal_moves"] else east
        return player.play(player.read(match)), player.read(match)

    assert all(move()[0]["rated"] for _ in range(4))
    Player.objects.filter(id=north.id).update(is_active=False)
    take_out_all_banned()
    answered, read = move()
    assert (answered["rated"], answered) == (False, read)


@pytest.mark.skipif(not IS_POSTGRESQL, reason="Only PostgreSQL counts the rows that it reads.")
def test_the_write_reads_no_other_match(north, held):
    def rows_read():
        cursor.execute(
            "SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_xact_user_tables "
            "WHERE relname = 'games_match'"
        )
        return cursor.fetchone()[0]

    columns = ", ".join(f.column for f in Match._meta.concrete_fields if not f.primary_key)
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO games_match (id, {columns}) SELECT gen_random_uuid(), {columns} "
            "FROM games_match, generate_series(1, 5000)"
        )
        cursor.execute(f"ANALYZE games_match; {_PLAN_FOR_KEYS.replace('SET', 'SET LOCAL')}")
        before = rows_read()
        for _ in range(5):  # Until its plan is prepared.
            held = north.play(held)
        assert rows_read() - before < 100
