"""Every list gives the same pages forwards and backwards, through any number of ties."""

import pytest

from games.models import Match, Rating, Seat
from players.models import Player
from tests.support.club import ok, url


def there_and_back(player, path, **filters):
    pages = [ok(player.get(path, **filters))]
    assert pages[0]["previous"] is None
    while pages[-1]["next"]:
        pages.append(ok(player.get(pages[-1]["next"])))
    back = [pages[-1]]
    while back[-1]["previous"]:
        back.append(ok(player.get(back[-1]["previous"])))
    assert [page["results"] for page in back[::-1]] == [page["results"] for page in pages]
    assert ok(player.get(back[-1]["next"]))["results"] == pages[1]["results"]
    return [result for page in pages for result in page["results"]]


@pytest.mark.parametrize(("level", "limit"), [(5, 3), (5, 1), (5, 5), (1100, 500)])
def test_the_leaderboard(north, level, limit):
    players = Player.objects.bulk_create(
        Player(username=str(number), username_key=str(number)) for number in range(2 * level)
    )
    Rating.objects.bulk_create(
        Rating(player=player, ruleset="tennis", mu=0, sigma=0, value=1000.1 + n % 2, matches=1)
        for n, player in enumerate(players)
    )
    rows = there_and_back(north, "leaderboard/", limit=limit)
    assert [row["rank"] for row in rows] == [1] * level + [level + 1] * level
    assert len({row["player"]["id"] for row in rows}) == 2 * level


@pytest.mark.parametrize("path", ["matches/", "lobby/"])
def test_matches_of_one_instant(north, path):
    ids = [north.create(seats=["me", "open"], visibility="public")["id"] for _ in range(7)]
    for model in (Match, Seat):
        model.objects.update(created_at="2027-01-01T00:00:00.000001Z")
    assert sorted(match["id"] for match in there_and_back(north, path, limit=2)) == sorted(ids)


@pytest.mark.parametrize("part", ["moves", "cards", "games"])
def test_a_matchs_history(north, part):
    match = north.play_out(north.create(options={"sets_to_win": 1, "games_per_set": 3}))
    whole = north.all(url(match, part), limit=500)
    assert there_and_back(north, url(match, part), limit=len(whole) // 3) == whole


def test_a_page_that_has_emptied_still_leads_back(north):
    older, newer = (north.create(seats=["me", "open"], visibility="public") for _ in range(2))
    first = ok(north.get("lobby/", limit=1))
    ok(north.act(older, "leave"))
    emptied = ok(north.get(first["next"]))
    assert (emptied["results"], emptied["next"]) == ([], None)
    assert ok(north.get(emptied["previous"]))["results"] == [newer]
