"""The client at its own pace. The other tests ask for reduced motion."""

from playwright.sync_api import expect

from tests.browser.test_client import MOVE, sit_down_at
from tests.support.deals import tennis_deal


def test_the_card_that_won_the_point_is_acted_out_and_the_verdict_stays(visit, live_club):
    player = live_club.guest()
    match = player.create(sandbox={"deal": tennis_deal("5H", "2C")})
    page = sit_down_at(visit, player, match, reduced_motion="no-preference")
    page.click(MOVE)
    expect(page.locator(".status")).to_have_text("Hard bot is playing")
    expect(page.get_by_role("button", name="Hint")).to_be_disabled()
    expect(page.locator(".net")).to_have_text("End of the point")
    expect(page.locator(".court").get_by_role("img", name="2 of clubs")).to_be_visible()
    expect(page.locator(".net")).to_have_text("New point")
    expect(page.locator(".verdicts")).to_have_text(
        "Hard bot called higher on 5♥ and turned 2♣: your point."
    )
