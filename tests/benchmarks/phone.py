"""What one phone sends and receives in a match of Golf between eight people, headers included.

python -m tests.benchmarks.phone [CHECKOUT]
"""

import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.conftest import CHROMIUM
from tests.browser.test_client import MOVE, PHONE, sit_down_at
from tests.support.club import Club
from tests.support.relay import Relay
from tests.support.server import Server

# As with people, each move is on the screen before the next is made.
SEEN = "version => window.seen >= version"
NOTE_SEEN = """async () => {
    const main = document.querySelector("script[type=module]").src;
    const { Board } = await import(new URL("board.js", main));
    const { advance } = Board.prototype;
    Board.prototype.advance = async function (update, ...rest) {
        await advance.call(this, update, ...rest);
        window.seen = update.match.version;
    };
}"""


def play(page, match, players):
    chance = random.Random(0)
    while match["status"] == "active":
        seat, version = match["to_move"], match["version"]
        if seat == 0:
            page.locator(MOVE).first.wait_for()
            click = "(moves, at) => moves[Math.floor(at * moves.length)].click()"
            page.locator(MOVE).evaluate_all(click, chance.random())
        else:
            view = players[seat].read(match)
            players[seat].play(view, chance.choice(view["legal_moves"]), checked=False)
        page.wait_for_function(SEEN, arg=version + 1, polling=5)
        match = players[0].get(f"matches/{match['id']}/").json()
    return match


def main():
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder), cluster="", WORKERS="1", RATE_LIMITS="off")
        server.folder = Path(*sys.argv[1:]).resolve()
        with server, Club(server.url) as club, Relay(server) as relay:
            players = [club.guest() for _ in range(8)]
            match = players[0].create("golf", seats=["me"] + ["open"] * 7, sandbox={"seed": "a"})
            for player in players[1:]:
                match = player.join(match)
            browser = playwright.chromium.launch(executable_path=CHROMIUM)
            page = browser.new_page(base_url=relay.url, reduced_motion="reduce", **PHONE)
            page.goto("/")
            sit_down_at(lambda: page, players[0], match).locator(".board").wait_for()
            page.evaluate(NOTE_SEEN)
            page.wait_for_timeout(2000)
            relay.requests.clear()
            relay.bytes.clear()
            moves = play(page, match, players)["version"] - match["version"]
            for request, size in relay.bytes.most_common():
                print(f"{request:28}{relay.requests[request]:6} requests{size:12,} bytes")
            print(f"{moves} moves, {relay.bytes.total():,} bytes")


if __name__ == "__main__":
    main()
