import shutil
import socket

import pytest
from playwright.sync_api import sync_playwright

from tests.support.mail import mailbox as mailbox
from tests.support.server import Server

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


@pytest.fixture(scope="session")
def push_service():
    """A port that is held but does not listen, so that no push can reach anything."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture(scope="session")
def server(tmp_path_factory, mailbox, push_service):
    with Server(
        tmp_path_factory.mktemp("server"),
        CLOCK_GRACE_SECONDS="0",
        EMAIL_URL=mailbox.url,
        EMAIL_FROM="club@example.com",
        PUBLIC_URL="http://127.0.0.1",
        PUSH_SERVICES=push_service,
    ) as server:
        yield server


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
        options = {"reduced_motion": "reduce", "base_url": server.url} | options
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", errors.append)
        page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
        home = options["base_url"]
        page.on("request", lambda sent: sent.url.startswith(home) or errors.append(sent.url))
        page.goto(address)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []
