"""The record, the statistics page and the charts. `test_web_client.py` fetches axe-core for it."""

import csv
import os
from datetime import datetime, timedelta
from pathlib import Path
from uuid import uuid4
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.test_client import PHONE, press, sit_down_at
from tests.release.web.on_a_phone import faults_in
from tests.support.club import ONE_GAME, Club, ok
from tests.support.competing import Cup
from tests.support.playing import each_moves, finish, rated_win

SHORT_GOLF = {"layout": "six", "rounds": 2}
CHILD, WIDEST = "<b>Ann</b>", "W" * 24
CELLS = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"


class Household:
    """A circle made as its users make one, with a keeper called Mum."""

    def __init__(self, club, *children):
        self.mum = club.sign_up(f"mum-{uuid4().hex[:8]}")
        made = ok(self.mum.post("circles/", {"name": "The Larks", "member_name": "Mum"}), 201)
        self.id, self.code, self.path = made["id"], made["invite_code"], f"circles/{made['id']}/"
        self.members = {"Mum": made["my_member"]}
        for name in children:
            self.members[name] = ok(self.mum.post(f"{self.path}members/", {"name": name}), 201)[
                "id"
            ]

    def admit(self, player, name):
        self.members[name] = ok(player.post("circles/join/", {"code": self.code, "name": name}))[
            "my_member"
        ]
        return player

    def start(self, game, options, *names):
        members = [self.members[name] for name in names]
        return self.mum.create(
            game, options=options, circle=self.id, seats=["me"] * len(names), members=members
        )

    def play(self, *setup):
        return self.mum.play_out(self.start(*setup))

    def open_record(self, visit, filters="", player=None, **options):
        page = sit_down_at(visit, player or self.mum, None, **PHONE, **options)
        page.goto(f"/#/record/{self.id}/{filters}")
        page.get_by_role("heading", name="The Larks").wait_for()
        return page


@pytest.fixture(scope="module")
def larks(server):
    with Club(server.url) as club:
        larks = Household(club, CHILD, WIDEST)
        gran = larks.admit(club.sign_up("gran"), "Gran")
        cup = Cup(larks.mum, [gran, larks.mum], "knockout", circle=larks.id, options=ONE_GAME)
        (final,) = cup.start().unsettled()
        larks.mum.resign(each_moves(cup.accept(final), *cup.players_of(final)))
        larks.tennis = larks.play("tennis", ONE_GAME | {"games_per_set": 2}, "Mum", CHILD)
        larks.play("golf", SHORT_GOLF, "Mum", WIDEST)
        larks.golf = larks.play("golf", SHORT_GOLF, CHILD, WIDEST, "Mum")
        yield larks


def settled(page):
    expect(page.locator(".record")).not_to_have_attribute("aria-busy", "true")


def choose(page, label, option):
    page.get_by_role("combobox", name=label).first.select_option(label=option)
    settled(page)


def results_in(page):
    """By name: played, won, drawn and lost."""
    rows = page.get_by_role("table", name="The table", exact=True).locator("tbody tr")
    rows.first.wait_for()
    names = rows.locator("bdi").all_text_contents()
    cells = rows.evaluate_all(CELLS)
    return {name: [int(each) for each in row[1:5]] for name, row in zip(names, cells, strict=True)}


def charted(page, title):
    """By heading, the columns of the table behind a chart."""
    page.locator("summary", has_text=title).first.click()
    table = page.get_by_role("table", name=title).first
    table.wait_for()
    columns = list(zip(*table.locator("tr").evaluate_all(CELLS), strict=True))[1:]
    return {name: [int(each.replace("−", "-")) for each in rest] for name, *rest in columns}


def downloaded(page, what):
    choose(page, "What", what)
    choose(page, "Format", "CSV")
    with page.expect_download() as saving:
        press(page, "Download")
    assert saving.value.suggested_filename.endswith(".csv")
    assert "circle" not in saving.value.suggested_filename
    return list(csv.DictReader(saving.value.path().read_text("utf-8-sig").splitlines()))


@pytest.mark.parametrize(("game", "count"), [("All games", 4), ("Golf", 2), ("Tennis", 2)])
def test_the_page_agrees_with_its_downloads(visit, larks, game, count):
    page = larks.open_record(visit)
    choose(page, "Game", game)
    shown, wins = results_in(page), charted(page, "Wins over time")
    assert shown["Mum"][0] == count
    assert {name: line[-1] for name, line in wins.items()} == {n: r[1] for n, r in shown.items()}

    exported = {}
    for row in downloaded(page, "Statistics"):
        played, won, drawn, lost = (
            int(row[each]) for each in ("matches", "wins", "draws", "losses")
        )
        so_far = exported.get(row["player"], [0] * 4)
        exported[row["player"]] = list(
            map(sum, zip(so_far, (played, won - drawn, drawn, lost), strict=True))
        )
        if game == "Golf":
            figures = page.get_by_role("table", name="Golf figures")
            cells = figures.locator("tr", has_text=row["player"]).locator("td")
            average = float(cells.first.text_content())
            assert average == pytest.approx(float(row["average_round_six"]), abs=0.051)
            expect(cells.nth(1)).to_have_text(row["best_round_six"])
    assert exported == shown

    matches = downloaded(page, "Matches")
    assert len(matches) == count
    for name, (_, won, drawn, _) in shown.items():
        assert sum(name in each["winners"].split(" & ") for each in matches) == won + drawn
    assert {card["match"] for card in downloaded(page, "Every card")} == {m["id"] for m in matches}


def duel_in(matches, name, rival):
    """What head to head should say, worked out from the matches themselves."""
    winners = [
        [match["seats"][seat]["name"] for seat in match["result"]["winners"]]
        for match in matches
        if name != rival and {name, rival} <= {seat["name"] for seat in match["seats"]}
    ]
    return winners and f"{name} {winners.count([name])} {rival} {winners.count([rival])}"


def test_rivals_records_and_honours(visit, larks):
    page = larks.open_record(visit)
    matches = larks.mum.all("matches/", circle=larks.id)
    for name in ("Mum", "Gran", CHILD):
        choose(page, "Member", name)
        expected = [duel for rival in larks.members if (duel := duel_in(matches, name, rival))]
        expect(page.locator(".duel")).to_have_count(len(expected))
        assert sorted(page.locator(".duel p").all_text_contents()) == sorted(expected)
    expect(page.locator("section", has_text="Roll of honour")).to_contain_text("GranWinter cup")

    choose(page, "Game", "Golf")
    spread = larks.mum.get(f"{larks.path}trends/", ruleset="golf").json()["spreads"][0]
    rounds = {name: sum(counts) for name, counts in charted(page, spread["title"]).items()}
    assert rounds == {"Mum": 4, WIDEST: 4, CHILD: 2}
    best = larks.mum.all(f"{larks.path}records/", ruleset="golf")[0]
    page.get_by_role("link", name=f"{best['title']} {best['member_name']}").first.click()
    expect(page.get_by_role("heading", name="Golf replay")).to_be_visible()
    assert page.url.endswith(best["match"])
    page.go_back()
    expect(page.get_by_role("combobox", name="Game", exact=True)).to_have_value("golf")
    assert "Gran" not in results_in(page)


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_days_and_months_are_the_readers_own(visit, live_club, zone):
    """At any hour, one of these zones has a different date from UTC."""
    home = Household(live_club, "Ann")
    match = home.play("tennis", ONE_GAME, "Mum", "Ann")
    finished = datetime.fromisoformat(match["finished_at"]).astimezone(ZoneInfo(zone))
    page = home.open_record(visit, timezone_id=zone)
    table = page.get_by_role("table", name="The table")
    choose(page, "Period", "Two dates")
    for first, last, is_in in ((0, 0, 1), (-9, -1, 0), (-9, 0, 1), (1, 9, 0), (1, -1, 0)):
        for label, days in (("From", first), ("To", last)):
            page.get_by_label(label, exact=True).fill(str(finished.date() + timedelta(days)))
        press(page, "Show")
        settled(page)
        assert table.count() == is_in, (first, last)
    expect(page.locator(".fault")).to_have_text("The first date must not be after the second.")

    midnight = finished.replace(day=1, hour=0, minute=0, second=0, microsecond=0)
    next_month = (midnight + timedelta(32)).replace(day=1)
    next_year = midnight.replace(year=midnight.year + 1, month=1)
    for period, end in (("This month", next_month), ("This year", next_year)):
        for now, is_in in ((end - timedelta(seconds=1), 1), (end, 0)):
            page.clock.set_fixed_time(now)
            choose(page, "Period", period)
            assert table.count() == is_in, (period, now)


def test_an_empty_circle_an_outsider_and_a_mangled_address(visit, live_club):
    home = Household(live_club)
    page = home.open_record(visit, "period=dates&from=2027-02-31&to=soon&game=chess")
    expect(page.get_by_role("heading", name="Nothing on record yet")).to_be_visible()
    expect(page.locator("#problem")).to_be_empty()
    outsider = sit_down_at(visit, live_club.guest(), None)
    outsider.goto(page.url)
    expect(outsider.get_by_role("heading", name="is not open to you")).to_be_visible()
    expect(visit(page.url).get_by_role("heading", name="Sign in to open")).to_be_visible()


def test_a_crowd_is_cut_short_but_keeps_the_readers_row(visit, live_club):
    regulars = [f"Regular {number}" for number in range(12)]
    pub = Household(live_club, *regulars)
    for name in regulars:
        match = pub.start("tennis", ONE_GAME, "Mum", name)
        pub.mum.resign(each_moves(match, pub.mum, pub.mum), seat=0)
    page = pub.open_record(visit)
    shown = results_in(page)
    assert (len(shown), shown["Mum"]) == (11, [12, 0, 0, 12])
    assert len(charted(page, "Wins over time")) == 8
    expect(page.get_by_text("The 8 who played most.")).to_be_visible()
    choose(page, "Against", "Regular 7")
    expect(page.locator(".duel p")).to_have_text("Mum 0 Regular 7 1")
    press(page, "Show all 13")
    assert len(results_in(page)) == 13


@pytest.mark.parametrize("game", ["golf", "tennis"])
def test_running_totals_in_the_record_the_replay_and_a_shared_link(visit, larks, game):
    match = getattr(larks, game)
    page = larks.open_record(visit, f"game={game}")
    lines = charted(page, "Running totals")
    table = match["table"]
    ends = table["totals"] if game == "golf" else table["sets"][0]
    assert list(lines) == [seat["name"] for seat in match["seats"]]
    assert [(line[0], line[-1]) for line in lines.values()] == [(0, end) for end in ends]
    assert len(lines["Mum"]) == 1 + (2 if game == "golf" else sum(ends))

    page.goto(f"/#/replay/{match['id']}")
    page.get_by_role("heading", name="replay").wait_for()
    assert charted(page, "Running totals") == lines
    outsider = visit(f"/shared/{ok(larks.mum.act(match, 'share'))['code']}/", **PHONE)
    assert list(charted(outsider, "Running totals").values()) == list(lines.values())
    assert CHILD not in outsider.locator("main").text_content()


def test_a_players_own_statistics(visit, live_club):
    player, rival = live_club.sign_up("knocker"), live_club.sign_up("knocked")
    rated_win(player, rival)
    options = SHORT_GOLF | {"knock": True, "rounds": 4}
    match = rival.join(player.create("golf", seats=["me", "open"], options=options))
    while not any(move["type"] == "knock" for move in player.read(match)["legal_moves"]):
        mover = (player, rival)[match["to_move"]]
        match = mover.play(mover.read(match))
    match = finish(player.play(match, {"type": "knock"}), player, rival)
    figures = ok(player.get("players/me/stats/", ruleset="golf"))
    page = sit_down_at(visit, player, None, **PHONE)
    page.goto("/#/statistics")
    tennis, golf = (page.locator("section", has_text=game) for game in ("Tennis", "Golf"))
    expect(golf).to_contain_text(f"Knocks{figures['knocks']}")
    best = str(figures["best_round_six"]).replace("-", "\N{MINUS SIGN}")
    expect(golf).to_contain_text(f"Best, six cards{best}")
    expect(tennis.get_by_role("img", name="Wins over time, from 0 to 1")).to_be_visible()
    assert charted(page, "Latest match")["You"][-1] == match["table"]["totals"][0]
    expect(page.get_by_text("shared phone")).to_have_count(0)

    player.play_out(player.create(seats=["me", "me"], options=ONE_GAME))
    page.reload()
    expect(page.get_by_role("link", name="a circle")).to_be_visible()


def test_play_on_a_shared_phone_leads_from_statistics_to_the_record(visit, larks):
    page = sit_down_at(visit, larks.mum, None, **PHONE)
    page.goto("/#/statistics")
    expect(page.locator("section", has_text="Golf")).to_contain_text("No match has counted yet.")
    page.locator(".elsewhere").get_by_role("link", name="The Larks").click()
    assert results_in(page)["Mum"][0] == 4


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_and_no_line_is_told_by_colour_alone(visit, larks, scheme):
    page = larks.open_record(visit, color_scheme=scheme)
    page.evaluate(Path(os.environ["AXE_SCRIPT"]).read_text())
    marks = page.get_by_role("img", name="Wins over time").locator("g > .mark:last-child path")
    assert len(set(marks.evaluate_all("marks => marks.map(each => each.outerHTML)"))) == 4
    record = f"record/{larks.id}"
    for address in (
        *(
            f"{record}/{each}"
            for each in ("game=tennis", "game=golf", "period=dates&to=2001-01-01")
        ),
        *("statistics", f"replay/{larks.golf['id']}"),
    ):
        page.locator("main h1").evaluate("heading => heading.remove()")
        page.evaluate("address => location.hash = `#/${address}`", address)
        page.locator("main h1").wait_for()
        for summary in page.locator(".chart summary").all():
            summary.click()
        assert faults_in(page) == [], address
