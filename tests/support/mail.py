"""A mail server on loopback."""

from email import message_from_bytes, policy
from types import SimpleNamespace

import pytest
from aiosmtpd.controller import Controller

from tests.support.server import free_port


@pytest.fixture(scope="session")
def mailbox():
    """Import it where it is needed. Each importer gets a mailbox of its own."""
    letters = []

    async def receive(server, session, envelope):
        letters.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    post_office = Controller(SimpleNamespace(handle_DATA=receive), "127.0.0.1", free_port())
    post_office.start()
    yield SimpleNamespace(letters=letters, url=f"smtp://127.0.0.1:{post_office.port}")
    post_office.stop()
