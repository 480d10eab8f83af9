from datetime import timedelta

from django.utils import timezone

from games.models import Performance, Rating
from tests.support.club import ok, refused
from tests.support.playing import rated_win


def test_a_rating_is_provisional_until_its_tenth_match(north, south):
    def marks():
        figures = ok(north.get("players/me/stats/", ruleset="tennis"))
        return figures["provisional"], [row["provisional"] for row in north.all("leaderboard/")]

    assert marks() == (True, [])
    rated_win(north, south)
    Rating.objects.filter(player=north.id).update(matches=9)
    assert marks() == (True, [True, True])
    rated_win(north, south)
    assert marks() == (False, [False, True])
    assert ok(north.get("players/me/stats/"))["provisional"] is None


def test_active_players_are_ranked_among_themselves(north, south, stranger):
    def board(**query):
        rows = north.all("leaderboard/", limit=1, **query)
        return [(row["rank"], row["player"]["username"]) for row in rows]

    rated_win(north, south)
    rated_win(north, stranger)
    for player, days in ((north, 91), (south, 89), (stranger, 91)):
        ago = timezone.now() - timedelta(days=days)
        Performance.objects.filter(player=player.id).update(finished_at=ago)
    north.resign(north.play(north.create("golf")))
    assert board(active=True) == [(1, "south")]
    assert board() == board(active=False) == [(1, "north"), (2, "stranger"), (3, "south")]
    refused(north.get("leaderboard/", active=True, player=north.id), 404, "not_found")
    stranger.resign(stranger.play(stranger.create()))
    assert board(active=True) == [(1, "stranger"), (2, "south")]
