import random
from uuid import UUID

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.models import Game
from games.rulesets.registry import RULESETS
from games.store import reading
from tests.rulesets.table_top import TableTop
from tests.support.club import ok, url
from tests.support.playing import play_through
from tests.support.setups import SETUPS


def test_every_card_cut_or_turned_is_stored_in_order(north):
    match = play_through(north, "tennis-variants")
    expected, game = [], 1
    for entry in north.all(url(match, "moves")):
        for event in entry["events"]:
            if "card" in event:
                where = {"seat": event["seat"], "version": entry["version"], "game": game}
                expected.append({"card": event["card"], "role": event.get("role", "cut")} | where)
            game += event["type"] == "game_won"
    assert north.all(url(match, "cards")) == expected
    assert {card["role"] for card in expected} == {"cut", "serve", "return", "challenge", "smash"}


def test_games_add_up_to_the_sets(north):
    match = play_through(north, "tennis-doubles")
    games = north.all(url(match, "games"), limit=3)
    sets = [[0, 0] for _ in match["table"]["sets"]]
    for game in games:
        score = game["score"]
        sets[score["set"] - 1][score["winner"]] += 1
        assert score["points"][score["winner"]] >= (7 if score["tiebreak"] else 4)
    assert sets == match["table"]["sets"]
    assert any(game["score"]["tiebreak"] for game in games)
    assert [game["start_version"] for game in games[1:]] == [g["end_version"] for g in games[:-1]]


def test_the_game_in_play_has_no_score_yet(north):
    assert north.all(url(north.create(), "games")) == [
        {"number": 1, "start_version": 1, "end_version": None, "score": None}
    ]


def test_the_log_pages_without_gaps(north):
    match = play_through(north, "tennis-printed-example")
    entries = north.all(url(match, "moves"), after=3, limit=4)
    assert [entry["version"] for entry in entries] == list(range(4, match["version"] + 1))
    assert ok(north.get(url(match, "moves"), after=match["version"]))["results"] == []


@pytest.mark.parametrize("ruleset", RULESETS)
@settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data(), seed=st.integers(0, 999))
def test_replaying_the_log_gives_the_stored_state(north, ruleset, data, seed):
    seats, options = data.draw(SETUPS[ruleset].seats_and_options)
    chance = random.Random(seed)
    others = chance.choices(["me", "bot", "easy_bot"], k=seats - 1)
    match = north.create(
        ruleset, options=options, seats=["me", *others], sandbox={"seed": str(seed)}
    )
    for _ in range(80):
        if match["legal_moves"]:
            match = north.play(match, chance.choice(match["legal_moves"]), checked=False)

    top = TableTop(ruleset, seats=seats, options=options, seed=str(seed))
    states = {1: top.state}
    stored = reading.load(UUID(match["id"]))
    for entry in reading.load_entries(stored, after=1, up_to=match["version"]):
        top.play(entry.move)
        assert top.step.events == entry.events
        states[entry.version] = top.state
    assert reading.load(UUID(match["id"])).state == top.state
    games = Game.objects.filter(match=match["id"])
    assert len(games) == top.state.game
    for game in games:
        assert top.rules.load_state(game.start_state) == states[game.start_version]
