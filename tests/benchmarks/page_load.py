"""The web client's front page in Chromium, from the first request until a game can be picked.

A first visitor goes on to pick Golf, and is timed until a card can be played.
"""

from statistics import median

from playwright.sync_api import sync_playwright

from tests.browser.conftest import CHROMIUM

NETWORKS = {
    "loopback": {"latency": 0, "downloadThroughput": -1},
    "4G at 100 ms, 1.6 Mbit/s": {"latency": 100, "downloadThroughput": 200_000},
}
PLAYABLE_MS = 2000
PICK_AT_ONCE = """
new MutationObserver(() => {
  const game = document.querySelector('button[data-ruleset="golf"]');
  if (game && !window.picked) game.click();
  window.picked ||= Boolean(game);
  if (document.querySelector("button[data-move]:enabled")) window.readyAt ??= performance.now();
}).observe(document, { childList: true, subtree: true });
"""
NOTE_WHEN_READY = """
new MutationObserver(() => {
  if (document.querySelector("button[data-ruleset]")) window.readyAt ??= performance.now();
}).observe(document, { childList: true, subtree: true });
"""
BYTES_FETCHED = "performance.getEntries().map((each) => each.transferSize).filter(Boolean)"


def measure(server):
    if not CHROMIUM:
        print("Not timing the web client, which needs chromium on the PATH.")
        return
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        for network, conditions in NETWORKS.items():
            visitors = [list(_two_visits(browser, server, conditions)) for _ in range(3)]
            for visit, loads in zip(("first", "second"), zip(*visitors, strict=True), strict=True):
                times, sizes = zip(*loads, strict=True)
                traffic = f"{len(sizes[0])} requests, {sum(sizes[0]) / 1000:.0f} kB"
                yield f"web client, {visit} visit, {network}: {traffic}", median(times), None
            times = [_first_card(browser, server, conditions) for _ in range(3)]
            yield (
                f"web client, first visit to a playable card, {network}",
                median(times),
                PLAYABLE_MS,
            )


def _throttled(context, conditions, script):
    page = context.new_page()
    page.add_init_script(script)
    tools = context.new_cdp_session(page)
    tools.send("Network.enable")
    online = {"offline": False, "uploadThroughput": -1}
    tools.send("Network.emulateNetworkConditions", online | conditions)
    return page


def _first_card(browser, server, conditions):
    with browser.new_context(viewport={"width": 375, "height": 667}) as context:
        page = _throttled(context, conditions, PICK_AT_ONCE)
        page.goto(server.url)
        page.wait_for_selector("button[data-move]:enabled")
        return page.evaluate("readyAt")


def _two_visits(browser, server, conditions):
    with browser.new_context() as context:
        page = _throttled(context, conditions, NOTE_WHEN_READY)
        for _ in range(2):
            page.goto(server.url)
            page.wait_for_selector("button[data-ruleset]")
            yield page.evaluate("readyAt"), page.evaluate(BYTES_FETCHED)
            page.goto("about:blank")
