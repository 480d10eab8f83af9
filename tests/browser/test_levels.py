import re

from playwright.sync_api import expect

from tests.browser.test_client import PHONE, press


def test_a_newcomer_starts_gently_and_each_choice_of_level_is_remembered(visit):
    page = visit(**PHONE)
    usual, board = page.locator('button[data-ruleset="golf"]'), page.locator(".board")
    expect(usual).to_have_text("Easy")
    page.locator(".golf").get_by_role("button", name="Medium").click()
    expect(board).to_contain_text("Medium bot")
    with page.expect_response("**/hint/") as answer:
        press(page, "Hint")
    expect(page.locator(".advice")).to_contain_text(answer.value.json()["reason"]["text"])
    expect(page.locator(".advice")).to_contain_text(
        re.compile(r"round, (\d+ (ahead|behind)|level)")
    )

    page.goto("/#/new/golf")
    expect(page.get_by_role("button", name="Medium", pressed=True)).to_be_visible()
    press(page, "Hard")
    press(page, "Start")
    expect(board).to_contain_text("Hard bot")

    page.goto("/")
    expect(usual).to_have_text("Hard")
    expect(page.locator('button[data-ruleset="tennis"]')).to_have_text("Easy")
    page.locator(".golf").get_by_role("button", name="Invite a friend").click()
    page.get_by_role("group", name="Play bots instead").get_by_text("Easy").click()
    expect(board).to_contain_text("Easy bot")
