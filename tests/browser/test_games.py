"""What a game's own files bring to the shared pages."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_client import press, sit_down_at
from tests.support.deals import golf_deal


@pytest.mark.parametrize(("ruleset", "table"), [("tennis", ".court"), ("golf", ".felt")])
def test_a_game_has_its_emblem_and_its_style_sheet(visit, ruleset, table):
    page = visit()
    expect(page.locator(f".{ruleset} .emblem .card")).to_have_count(3)
    page.click(f'button[data-ruleset="{ruleset}"]')
    expect(page.locator(table)).to_have_css("color", "rgb(255, 255, 255)")


def test_a_hint_of_two_taps_makes_the_first(visit, live_club):
    player = live_club.guest()
    match = player.create("golf", sandbox={"seed": "pair", "deal": golf_deal("9C 2C 2D 2H 3C 9D")})
    for position in (0, 1, 5):
        match = player.play(match, {"type": "flip", "position": position})
    page = sit_down_at(visit, player, match)
    press(page, "Hint")
    expect(page.get_by_role("button", name="Move the 9", pressed=True)).to_have_count(1)
    expect(page.locator("[data-hinted]")).to_have_count(1)
