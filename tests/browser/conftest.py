import shutil

import pytest
from playwright.sync_api import sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


@pytest.fixture(scope="session")
def browser():
    if not CHROMIUM:
        pytest.skip("The web client's tests need chromium on the PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(browser, server):
    """Open the client as a new visitor. Any script error or breach of the policy fails the test."""
    contexts, errors = [], []

    def visit(address="/", **options):
        options = {"reduced_motion": "reduce"} | options
        contexts.append(browser.new_context(base_url=server.url, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", errors.append)
        page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
        page.on("request", lambda sent: sent.url.startswith(server.url) or errors.append(sent.url))
        page.goto(address)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []
