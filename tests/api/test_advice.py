import pytest

from games.models import Seat
from tests.support.club import ONE_GAME, ok, refused, singles, url
from tests.support.deals import golf_deal, tennis_deal

SHORT = {"tennis": ONE_GAME | {"winning_shots": True, "challenges": True}, "golf": {"rounds": 1}}


def hint(player, match):
    return ok(player.get(url(match, "hint")))


def test_a_tennis_hint_gives_the_chances_of_the_next_card(north):
    match = north.create(sandbox={"deal": tennis_deal("", "5H", server=1)})
    advice = hint(north, match)
    assert advice["move"] == {"type": "call", "direction": "higher"}
    # Two aces and 24 of the 47 other unseen cards, of which 12 are lower and 3 level.
    assert advice["odds"]["lower"] == pytest.approx(24 / 26 * 12 / 47, abs=1e-4)
    assert advice["odds"]["same"] == pytest.approx(24 / 26 * 3 / 47, abs=1e-4)
    assert advice["odds"]["higher"] == pytest.approx(2 / 26 + 24 / 26 * 32 / 47, abs=1e-4)
    assert advice["odds"]["win_point"] > advice["alternatives"][0]["odds"]["win_point"]
    assert hint(north, match) == advice


def test_a_golf_hint_takes_a_queen_to_pair_a_column(north):
    deal = golf_deal("2C QC 3C 4C 5C 6C 2S 3S 4S 5S 6S 7S QD")
    match = north.create("golf", options={"layout": "six"}, sandbox={"deal": deal})
    match = north.play(match, {"type": "draw", "source": "discard"})
    advice = hint(north, match)
    assert advice["move"] == {"type": "replace", "position": 4}
    assert len(advice["alternatives"]) == 5
    for other in advice["alternatives"]:
        assert other["odds"]["expected_score"] > advice["odds"]["expected_score"]


def test_a_hint_is_for_the_player_to_move_in_an_unrated_match(north, south, stranger):
    match = singles(north, south, visibility="public")
    refused(south.get(url(match, "hint")), 409, "not_your_turn")
    refused(stranger.get(url(match, "hint")), 403, "not_seated")
    refused(south.get(url(north.resign(match), "hint")), 409, "match_not_active")
    rated = south.join(north.create(seats=["me", "open"], rated=True))
    refused((north, south)[rated["to_move"]].get(url(rated, "hint")), 403, "forbidden")


@pytest.mark.parametrize("ruleset", SHORT)
def test_the_bot_its_hints_and_its_analysis_agree(north, ruleset):
    """So the memory kept move by move is the memory that the log gives."""
    seats = ["me", "bot", "bot", "bot"]
    match = north.create(ruleset, options=SHORT[ruleset], seats=seats, sandbox={"seed": "agree"})
    refused(north.get(url(match, "analysis")), 409, "match_not_over")
    hints = {}
    while match["legal_moves"]:
        advice = hints[match["version"] + 1] = hint(north, match)
        match = north.play(match, advice["move"], checked=False)
    analysis = ok(north.get(url(match, "analysis")))
    for summary in analysis["seats"]:
        assert summary["agreed"] == summary["decisions"] > 0
    for decision in analysis["decisions"]:
        assert decision["played"] == decision["best"]
        assert decision["seat"] or decision["best"]["odds"] == hints[decision["version"]]["odds"]


def test_the_analysis_sums_up_each_seats_costliest_decisions(north):
    match = north.play_out(north.create("golf", options={"rounds": 1}, sandbox={"seed": "slips"}))
    analysis = ok(north.get(url(match, "analysis")))
    mine = [decision for decision in analysis["decisions"] if decision["seat"] == 0]
    summary = analysis["seats"][0]
    assert summary["agreed"] == sum(each["cost"] == 0 for each in mine) < summary["decisions"]
    assert summary["costliest"] == sorted(mine, key=lambda each: -each["cost"])[:3]


def test_only_a_match_with_a_bot_keeps_a_memory(north):
    north.play(north.create(seats=["me", "easy_bot"]))
    assert not Seat.objects.exclude(memory=None).exists()
    north.play(north.create())
    assert Seat.objects.exclude(memory=None).get().kind == "bot"
