"""Round by round, proposals, pauses and reactions. It needs axe-core, like `on_a_phone`."""

import os
import re
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.api.test_agreements import FINISH, WEEK, play_a_game, propose
from tests.browser.test_client import MOVE, PHONE, fits, next_move, press, sit_down_at
from tests.release.web.family import Larks, started
from tests.release.web.on_a_phone import NEEDED, OFF_SCREEN, faults_in
from tests.release.web.pushes import MATCH_STREAM, OWN_STREAM
from tests.support.club import ok, singles, url
from tests.support.deals import golf_deal
from tests.support.relay import Relay

OPEN_ENDED = {"rounds": 99}
COVERED = """bubbles => bubbles.flatMap(bubble => {
    const own = bubble.getBoundingClientRect();
    return [...document.querySelectorAll(".board .card")].filter(card => {
        const {top, bottom, left, right} = card.getBoundingClientRect();
        return top < own.bottom && bottom > own.top && left < own.right && right > own.left;
    }).map(() => bubble.parentElement.dataset.seat);
})"""


@pytest.fixture
def pair(live_club):
    return live_club.guest(), live_club.guest()


def seated(host, *others, **fields):
    match = host.create("golf", seats=["me", *["open"] * len(others)], **fields)
    for other in others:
        other.join(match)
    return host.read(match)


def react(player, match, kind):
    ok(player.act(match, "reactions", {"kind": kind}), 204)


def faults(page):
    page.evaluate(Path(os.environ["AXE_SCRIPT"]).read_text())
    page.wait_for_function("() => !document.getAnimations().length")
    return faults_in(page)


def test_a_family_on_one_phone_plays_round_by_round(visit, live_club):
    larks = Larks(live_club)
    page = larks.open(visit, larks.mum)
    page.get_by_label("Ada is here").check()
    page.get_by_text("Rules and clock").click()
    page.get_by_role("button", name="Round by round").click()
    press(page, "Start")
    match = started(page, larks.mum)
    expect(page.locator(".moves")).to_contain_text("Round 1. ")
    expect(page.locator(".goal")).to_have_text(match["goal"])
    expect(page.locator(".goal")).to_be_in_viewport()

    match = play_a_game([larks.mum] * 2, match)
    press(page, "Another round")
    expect(page.locator(".explained")).to_have_count(0)
    match = play_a_game([larks.mum] * 2, match)
    totals = [f"Total {total}" for total in match["table"]["totals"]]
    expect(page.locator(".total")).to_have_text(totals)
    press(page, "Finish here")
    expect(page.locator("[data-result]")).to_contain_text("(agreed finish)")
    expect(page.locator(".total")).to_have_text(totals)

    ending = larks.mum.read(match)["ending"]
    shared = f"/shared/{ok(larks.mum.act(match, 'share'))['code']}/"
    expect(page.locator(".ending")).to_have_text(ending)
    page.route("**/analysis/", lambda route: None)  # The replay must not wait for it.
    for address in (f"/#/replay/{match['id']}", shared):
        page.goto(address)
        page.get_by_role("slider").press("End")
        expect(page.locator(".commentary")).to_contain_text("asked to finish, and it was agreed")
        expect(page.locator(".ending")).to_have_text(ending)


def test_a_finish_is_declined_withdrawn_lapses_and_is_agreed(visit, pair):
    match = play_a_game(pair, singles(*pair))
    asker, other = (sit_down_at(visit, each, match, **PHONE) for each in pair)

    def ask():
        press(asker, "More")
        press(asker, "Propose to finish")
        expect(asker.locator(".proposal")).to_contain_text("Waiting for")
        expect(other.locator(".proposal")).to_contain_text(f"{pair[0].player['username']} asks")

    ask()
    press(other, "Decline")
    expect(asker.locator(".proposal")).to_contain_text("was declined")
    ask()
    press(asker, "Withdraw")
    expect(other.locator(".proposal")).to_contain_text("is off")
    expect(asker.locator(".proposal")).to_have_text("")
    ask()
    play_a_game(pair, pair[0].read(match))
    for page in (asker, other):
        expect(page.locator(".proposal")).to_contain_text("has lapsed")
    ask()
    asker.get_by_role("link", name="Card Club").click()
    press(other, "Agree")
    expect(other.locator("[data-result]")).to_contain_text("(agreed finish)")
    expect(asker.locator(".news")).to_contain_text("(agreed finish)")


def test_a_pause_waits_in_the_agenda_and_then_stops_the_clock(visit, pair):
    mover, other = pair
    match = singles(mover, other, turn_seconds=600)
    away = sit_down_at(visit, other, None, **PHONE)
    away.reload()
    expect(away.get_by_role("heading", name="Carry on")).to_be_visible()
    page = sit_down_at(visit, mover, match, locale="en-US", timezone_id="UTC", **PHONE)
    press(page, "More")
    page.get_by_label("Days").fill("3")
    assert faults(page) == []
    press(page, "Propose a pause")
    expect(away.locator(".needs")).to_contain_text("asks to pause for 3 days")
    expect(away.locator(".needs")).not_to_contain_text("Your turn")
    expect(away).to_have_title(re.compile(r"^\(1\)"))
    away.locator("#waiting").click()
    press(away, "Agree")
    expect(away.locator("#waiting")).to_be_hidden()
    expect(page.locator(".commentary")).to_contain_text("a pause, agreed until")
    until = datetime.fromisoformat(mover.read(match)["paused_until"])
    paused = f"Paused until {until:%b} {until.day}"
    expect(page.get_by_role("timer")).to_have_text(paused)
    for address in ("history", ""):
        page.goto(f"/#/{address}")
        expect(page.locator(".matches")).to_contain_text(paused)
    expect(page.locator(".countdown")).to_have_count(0)
    page.evaluate("now => { Date.now = () => now }", (until + timedelta(0, 1)).timestamp() * 1000)
    expect(page.locator(".matches")).to_contain_text("9:59 left")


@pytest.mark.parametrize("dead", [None, MATCH_STREAM, OWN_STREAM])
def test_asides_leave_a_half_made_move_and_the_focus_alone(visit, server, pair, dead):
    match = seated(*pair, sandbox={"deal": golf_deal("9C 9D 2C")})
    mover, other = pair
    for _ in range(3):
        match = mover.play(match)
    with Relay(server) as relay:
        page = sit_down_at(visit, mover, match, base_url=relay.url, **PHONE)
        nine = page.get_by_role("button", name="Move the 9 of clubs")
        nine.press("Enter")
        react(other, match, "hello")
        expect(page.locator(".bubble")).to_have_text("Hello")
        relay.swallows = lambda request: request == dead
        propose(other, match, WEEK)
        expect(page.get_by_role("button", name="Agree")).to_be_visible()
        ok(other.delete(url(match, "proposal")))
        react(other, match, "oops")
        expect(page.locator(".bubble")).to_have_text("Oops")
        expect(page.locator(".proposal")).to_contain_text("is off")
        expect(page.get_by_role("log").get_by_text("said")).to_have_count(2)
        expect(nine).to_be_focused()
        expect(nine).to_have_attribute("aria-pressed", "true")


def test_an_aside_is_not_taken_for_a_moves_push(visit, pair):
    match = singles(*pair)
    page = sit_down_at(visit, pair[0], match, **PHONE)
    held = []
    page.route("**/moves/", lambda route: held.append(route), times=1)
    next_move(page).click()
    propose(pair[1], match, WEEK)
    react(pair[1], match, "wow")
    expect(page.locator(".bubble")).to_have_text("Wow")
    assert page.locator(MOVE).count() == 0
    held[0].continue_()
    expect(page.locator(".status")).to_contain_text("to play")
    expect(page.get_by_role("button", name="Agree")).to_be_visible()


def test_reactions_after_the_end_and_muting(visit, pair):
    player, rival = pair
    match = singles(player, rival)
    react(rival, match, "hello")
    page, theirs = (sit_down_at(visit, each, match, **PHONE) for each in pair)
    rival.resign(match)
    for each in (page, theirs):
        each.locator("[data-result]").wait_for()
    press(theirs, "Say something")
    press(theirs, "Well played")
    expect(page.locator('[data-seat="1"] .bubble')).to_have_text("Well played")
    expect(page.get_by_role("log").get_by_text("said")).to_have_text([re.compile("Well played")])
    assert page.locator(".bubble").evaluate_all(COVERED) == []
    assert fits(page)

    page.reload()
    press(page, "Say something")
    with page.expect_response(lambda response: response.request.method == "PATCH"):
        page.get_by_label("Mute reactions").check()
    assert faults(page) == []
    react(rival, match, "wow")
    press(page, "Thanks")
    expect(page.locator(".bubble")).to_have_text(["Thanks"])
    expect(page.locator(".bubble")).to_have_count(0, timeout=15_000)
    page.goto("/#/account")
    expect(page.get_by_label("Mute reactions")).to_be_checked()


@pytest.mark.parametrize("seats", [3, 8])
def test_a_rounds_end_fits_with_a_proposal_and_bubbles(visit, live_club, seats):
    players = [live_club.guest() for _ in range(seats)]
    match = play_a_game(players, seated(*players, options=OPEN_ENDED))
    mover = players[match["to_move"]]
    page = sit_down_at(visit, mover, match, **PHONE)
    page.get_by_role("button", name="Finish here").wait_for()
    assert page.locator(NEEDED).evaluate_all(OFF_SCREEN) == []
    propose(players[match["to_move"] - 1], match, FINISH)
    page.get_by_role("button", name="Agree").wait_for()
    assert faults(page) == []
    for kind in ("well_played", "good_luck"):
        for each in players:
            react(each, match, kind)
        said = kind.replace("_", " ").capitalize()
        expect(page.locator(".bubble")).to_have_text([said] * seats)
        assert page.locator(".bubble").evaluate_all(COVERED) == []
        assert page.locator("[data-move], .answers").evaluate_all(OFF_SCREEN) == []
        if kind == "well_played":
            press(page, "Another round")


def test_scores_open_at_the_latest_of_many_rounds(visit, live_club):
    player = live_club.guest()
    match = player.create("golf", seats=["me", "me"], options=OPEN_ENDED | {"layout": "six"})
    page = sit_down_at(visit, player, play_a_game([player] * 2, match), **PHONE)
    # To play them all would take minutes.
    first = player.all(url(match, "games"))[0]
    games = [first | {"score": first["score"] | {"round": number}} for number in range(1, 99)]
    page.route("**/games/*", lambda route: route.fulfill(json={"results": games, "next": None}))
    press(page, "Scores")
    for each in (page.get_by_label("Round 98"), page.locator(".sheet tbody th").first):
        expect(each).to_be_in_viewport(ratio=0.9)
    assert fits(page)
