from tests.browser.conftest import browser, mailbox, push_service, server, visit

__all__ = ["browser", "mailbox", "push_service", "server", "visit"]
