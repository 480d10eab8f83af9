"""A family round one phone, with a grandmother far away. It needs axe-core, like `on_a_phone`."""

import os
import re
from pathlib import Path
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.test_client import PHONE, device_of, play_out, press, sit_down_at
from tests.release.web.on_a_phone import faults_in
from tests.support.club import ONE_GAME, PASSWORD, ok

AT_A_MATCH = re.compile("#/match/")


class Larks:
    """Mum keeps the circle, Dad has an account, Gran is a guest, and Ada has no account."""

    def __init__(self, club):
        self.mum, self.dad = (club.sign_up(f"lark-{uuid4().hex[:8]}") for _ in range(2))
        self.gran = club.guest()
        made = ok(self.mum.post("circles/", {"name": "The Larks", "member_name": "Mum"}), 201)
        self.id, self.code = made["id"], made["invite_code"]
        self.path = f"circles/{self.id}/"
        for name, device in (("Dad", self.dad), ("Gran", self.gran)):
            ok(device.post("circles/join/", {"code": self.code, "name": name}))
        self.add("Ada")

    def add(self, name):
        ok(self.mum.post(f"{self.path}members/", {"name": name}), 201)

    def members(self):
        return {each["name"]: each for each in ok(self.mum.get(self.path))["members"]}

    def create(self, ruleset="tennis", **seats):
        """On Mum's phone. Each keyword is a member, or else anyone, with their kind of seat."""
        members = self.members()
        return self.mum.create(
            ruleset,
            circle=self.id,
            options=ONE_GAME if ruleset == "tennis" else {"rounds": 1},
            seats=list(seats.values()),
            members=[members.get(name, {}).get("id") for name in seats],
        )

    def open(self, visit, device, part="", **options):
        page = sit_down_at(visit, device, None, **PHONE, **options)
        page.goto(f"/#/circle/{self.id}/{part}")
        return page


@pytest.fixture
def larks(live_club):
    return Larks(live_club)


def started(page, device):
    expect(page).to_have_url(AT_A_MATCH)
    return device.read({"id": page.url.rpartition("/")[2]})


def seating(match):
    """By seat: the member's name or the kind of seat, and whose device plays it."""
    return [
        (seat["name"] or seat["kind"], seat["player"] and seat["player"]["id"])
        for seat in match["seats"]
    ]


def test_a_visitor_makes_a_circle_and_a_grandmother_joins_by_its_code(visit, live_club):
    mum = visit(**PHONE)
    mum.get_by_role("main").get_by_role("link", name="Circles").click()
    mum.get_by_role("link", name="Sign up or sign in first").click()
    mum.get_by_label("Username").first.fill("first-keeper")
    mum.get_by_label("Password").first.fill(PASSWORD)
    press(mum, "Sign up")
    mum.get_by_label("The circle's name").fill("<b>Larks")
    mum.get_by_label("Your name in it").fill("Mum")
    press(mum, "Make the circle")
    mum.get_by_label("Add someone").fill("<i>Ada")
    press(mum, "Add")
    expect(mum.locator(".roster bdi")).to_have_text(["Mum", "<i>Ada"])
    expect(mum.locator(".qr svg path").first).to_be_visible()

    gran = visit(**PHONE)
    gran.get_by_label("Have an invite code?").fill(mum.locator(".invite").inner_text().lower())
    press(gran, "Use the code")
    expect(gran.get_by_role("heading", name="Join <b>Larks")).to_be_visible()
    gran.get_by_label("Your name").fill("Gran")
    press(gran, "Join")
    expect(gran.get_by_label("Gran is here")).to_be_checked()
    assert device_of(gran, live_club).player["is_guest"]
    expect(mum.locator(".roster")).to_contain_text("Gran", timeout=15_000)

    gran.goto(mum.get_by_label("Invitation link").input_value())
    expect(gran).to_have_url(re.compile("#/circle/"))


def test_here_away_and_a_bot_play_one_match_and_the_same_again(visit, larks):
    mum, gran = (sit_down_at(visit, each, None, **PHONE) for each in (larks.mum, larks.gran))
    mum.get_by_label("Ada is here").check()
    mum.get_by_label("Gran is here").check()
    mum.get_by_label("Gran is away").check()
    expect(mum.get_by_label("Gran is here")).not_to_be_checked()
    expect(mum.get_by_label("Ada is away")).to_have_count(0)
    mum.get_by_label("Extra seats").select_option("1")
    mum.get_by_label("Played by").select_option("medium_bot")
    mum.get_by_text("Rules and clock").click()
    mum.get_by_text("Change the rules").click()
    mum.get_by_label("Rounds").first.fill("1")
    press(mum, "Start")
    match = started(mum, larks.mum)
    table = [("Mum", larks.mum.id), ("Ada", larks.mum.id), ("Gran", larks.gran.id)]
    assert seating(match) == [*table, ("medium_bot", None)]
    assert (match["circle"], match["options"]["rounds"]) == (larks.id, 1)
    expect(mum.get_by_text("Waiting for Gran to answer.")).to_be_visible()
    expect(mum.locator(".invite")).to_have_count(0)

    expect(gran.locator("#alerts")).to_contain_text("Mum invites you to play Golf.")
    press(gran, "Accept")
    play_out(mum, gran)
    expect(mum.locator(".places")).not_to_contain_text("You")
    expect(gran.locator(".places")).to_contain_text("You")
    expect(gran.get_by_text("count for ratings")).to_have_count(0)

    # Only a rematch can leave Ada on her mother's phone.
    gran.goto("/#/")
    gran.get_by_role("button", name="Same again").click()
    again = started(gran, larks.gran)
    assert (again["circle"], set(seating(again))) == (larks.id, set(seating(match)))
    mum.goto("/#/")
    mum.get_by_role("button", name="Same again").click()
    assert started(mum, larks.mum)["id"] == again["id"]


def test_the_same_again_on_another_phone_of_the_family(visit, larks):
    match = larks.create("golf", Mum="me", Ada="me", Dad="me", Gran="open")
    larks.gran.join(match)
    dad = sit_down_at(visit, larks.dad, None, **PHONE)
    dad.get_by_role("button", name="Same again Golf: Mum, Ada, Dad, and Gran (away)").click()
    again = started(dad, larks.dad)
    here = [(name, larks.dad.id) for name in ("Mum", "Ada", "Dad")]
    assert seating(again) == [*here, ("Gran", larks.gran.id)]
    assert again["options"] == match["options"]


def test_one_far_away_is_not_offered_the_kitchen_tables_match_again(visit, larks):
    larks.mum.resign(larks.create(Mum="me", Ada="me"))
    gran = larks.open(visit, larks.gran)
    expect(gran.get_by_label("Gran is here")).to_be_checked()
    expect(gran.get_by_role("button", name="Same again")).to_have_count(0)


def test_a_childs_win_is_not_her_mothers(visit, larks):
    match = larks.create(Ada="me", Gran="open")
    larks.gran.join(match)
    mum = sit_down_at(visit, larks.mum, match, **PHONE)
    expect(mum.locator(".status")).to_have_text(re.compile("(Ada|Gran) to play"))
    mum.goto("/#/")
    larks.gran.resign(match)
    expect(mum.locator(".news b")).to_have_text("Ada won by resignation")
    expect(mum.locator(".news small")).to_have_text("Tennis with Gran")
    for address in ("history", f"match/{match['id']}", f"replay/{match['id']}"):
        mum.goto(f"/#/{address}")
        expect(mum.get_by_role("main")).to_contain_text("Ada won by resignation")
    ok(larks.mum.delete(larks.path), 204)
    mum.goto("/#/history")
    expect(mum.get_by_role("main")).to_contain_text("Player 1 won by resignation")


def test_partners_can_be_changed_and_a_table_must_fit(visit, larks):
    larks.add("Bo")
    page = larks.open(visit, larks.mum)
    page.get_by_label("Game").select_option("tennis")
    for name in ("Ada", "Dad", "Gran", "Bo"):
        page.get_by_label(f"{name} is here").check()
    press(page, "Start")
    expect(page.locator(".fault")).to_have_text("Tennis has room for 4 at most.")
    page.get_by_label("Bo is here").uncheck()
    page.get_by_label("Gran is here").uncheck()
    expect(page.locator(".line-up p")).to_have_text("Mum & Dad v Ada & Easy bot")
    press(page, "Change partners")
    press(page, "Change partners")
    expect(page.locator(".line-up p")).to_have_text("Mum & Ada v Easy bot & Dad")
    press(page, "Start")
    seats = started(page, larks.mum)["seats"]
    assert [seat["name"] for seat in seats if seat["side"] == 0] == ["Mum", "Ada"]


def test_a_member_takes_an_open_seat_and_another_watches(visit, larks):
    larks.create(Ada="me", anyone="open")
    dad = sit_down_at(visit, larks.dad, None, **PHONE)
    dad.get_by_role("link", name="Take a seat").click()
    press(dad, "Join")
    expect(dad.locator(".status")).to_have_text(re.compile("Your turn|Ada to play"))
    gran = larks.open(visit, larks.gran)
    gran.get_by_role("link", name="Watch").click()
    expect(gran.locator(".status")).to_have_text(re.compile("(Ada|Dad) to play"))
    expect(gran.get_by_text("Is one of these players you?")).to_have_count(0)
    larks.dad.resign(started(dad, larks.dad))
    expect(gran.locator("[data-result]")).to_have_text("Ada won by resignation")


def test_one_who_is_seated_on_another_phone_is_offered_no_second_seat(visit, larks):
    match = larks.create("golf", Ada="me", Mum="me", Dad="me", anyone="open")
    dad = sit_down_at(visit, larks.dad, match, **PHONE)
    expect(dad.get_by_text("You already have a seat here")).to_be_visible()
    expect(dad.get_by_role("button", name="Join")).to_have_count(0)
    press(dad, "Block or report")
    mum = f"Mum ({larks.mum.player['username']})"
    press(dad, f"Block {mum}")
    expect(dad.get_by_role("dialog")).to_contain_text(f"{mum} is blocked.")


def test_one_of_five_hundred_is_found_by_name(visit, larks):
    for number in range(495):
        larks.mum.post(f"{larks.path}members/", {"name": f"Cousin {number}"}, checked=False)
    larks.add("Zoë")
    page = larks.open(visit, larks.mum)
    expect(page.get_by_text("And 492 more.")).to_be_visible()
    page.get_by_label("Find by name").fill("zoe")
    page.get_by_label("Find by name").press("Enter")
    page.get_by_label("Zoë is here").check()
    page.get_by_label("Find by name").clear()
    expect(page.get_by_label("Zoë is here")).to_be_checked()
    expect(page.locator(".roster li")).to_have_count(9)
    press(page, "Start")
    assert [name for name, _ in seating(started(page, larks.mum))] == ["Mum", "Zoë"]


def test_a_keeper_keeps_and_a_member_leaves(visit, larks):
    larks.mum.play_out(larks.create(Mum="me", Ada="me"))
    mum = larks.open(visit, larks.mum, "people")
    box = mum.get_by_role("dialog")

    def choose(*labels):
        for label in labels:
            press(box if box.count() else mum, label)
        expect(box).to_have_count(0)

    press(mum, "Change Gran")
    box.get_by_label("Name in the circle").fill("Granny")
    choose("Rename")
    choose("Change Dad", "Make a keeper", "Yes, make a keeper")
    choose("Change Ada", "Remove", "Yes, remove")
    keepers = {name: each["is_keeper"] for name, each in larks.members().items()}
    assert keepers == {"Mum": True, "Dad": True, "Granny": False}
    press(mum, "People who have left")
    choose("Erase Ada", "Yes, erase")
    assert "Ada" not in larks.mum.get("matches/", circle=larks.id).text
    choose("Renew the code", "Yes, renew")
    expect(mum.locator(".invite")).not_to_have_text(larks.code)
    late = visit(f"/#/join/{larks.code}")
    expect(late.get_by_role("heading", name="This invitation does not work")).to_be_visible()

    gran = larks.open(visit, larks.gran, "people")
    expect(gran.get_by_role("button", name=re.compile("Change|Renew|Delete"))).to_have_count(1)
    press(gran, "Leave the circle")
    press(gran, "Yes, leave")
    expect(gran.locator("#note")).to_have_text("You have left The Larks.")
    gran.goto(f"/#/circle/{larks.id}")
    expect(gran.get_by_role("heading", name="This circle is not open to you")).to_be_visible()

    choose("Delete the circle", "Yes, delete the circle")
    expect(mum.locator("#note")).to_have_text("The Larks is deleted.")
    assert larks.dad.all("circles/") == []


def test_a_child_grows_up_and_claims_her_results(visit, live_club, larks):
    mum = larks.open(visit, larks.mum, "people")
    press(mum, "Change Ada")
    press(mum, "Hand to an account")
    link = mum.get_by_label("Link for Ada").input_value()
    account = live_club.sign_up("grown-up")
    ada = visit(link, **PHONE)
    ada.get_by_label("Username").fill("grown-up")
    ada.get_by_label("Password").fill(PASSWORD)
    press(ada, "Sign in")
    expect(ada.get_by_text("You are signed in as grown-up.")).to_be_visible()
    press(ada, "Join as Ada")
    expect(ada.get_by_label("Ada is here")).to_be_checked()
    assert larks.members()["Ada"]["player"]["id"] == account.id
    expect(visit(link).get_by_text("This invitation does not work")).to_be_visible()


def test_a_first_visit_waits_for_nothing_of_circles(visit):
    page = visit()
    page.get_by_role("heading", name="Pick a game").wait_for()
    assert page.locator('link[href*="circle"]:not([rel="prefetch"])').count() == 0
    asked = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert [each for each in asked if "/api/v1/circles" in each] == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing(visit, live_club, larks, scheme):
    ok(larks.mum.patch(larks.path, {"name": "W" * 60}))
    ok(larks.mum.post("circles/", {"name": "M" * 60}), 201)
    for letter in "WMOQD":
        larks.add(letter * 24)
    larks.mum.play_out(larks.create(**{"Mum": "me", "W" * 24: "me"}))
    waiting = larks.create(Ada="me", anyone="open")["id"]
    circle, join = f"circle/{larks.id}", f"join/{larks.code}"
    mum = larks.open(visit, larks.mum, color_scheme=scheme)
    stranger = visit(color_scheme=scheme, **PHONE)
    axe, found = Path(os.environ["AXE_SCRIPT"]).read_text(), []
    for page, addresses in (
        (stranger, ["circles", join, "join/none", circle]),
        (mum, ["", "circles", circle, f"match/{waiting}", f"{circle}/people"]),
    ):
        page.evaluate(axe)
        for address in addresses:
            page.locator("main h1").evaluate("heading => heading.remove()")
            page.evaluate("address => location.hash = `#/${address}`", address)
            page.locator("main h1").wait_for()
            found += [(address, fault) for fault in faults_in(page)]
    for label in ("Change Dad", "Remove"):
        press(mum, label)
        found += [(label, fault) for fault in faults_in(mum)]
    assert found == []
