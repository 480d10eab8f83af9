import json

import httpx

from tests.support import schema
from tests.support.club import url


class Stream:
    """Server-sent events on a connection of their own.

    The timeout is well short of a heartbeat, so that its check cannot stand in for a lost notice.
    """

    def __init__(self, device, match, last_event_id=None, *, checked=True, timeout=4, **options):
        resume = {} if last_event_id is None else {"Last-Event-ID": str(last_event_id)}
        self.checked = checked
        self.http = httpx.Client(
            base_url=device.http.base_url, timeout=timeout, verify=False, **options
        )
        request = self.http.build_request(
            "GET", url(match, "stream"), headers=device.headers | resume
        )
        self.response = self.http.send(request, stream=True).raise_for_status()
        self.lines = self.response.iter_lines()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.http.close()

    def __iter__(self):
        return self

    def __next__(self):
        line = next(self.lines)
        while not line.startswith("id: "):
            line = next(self.lines)
        update = json.loads(next(self.lines).removeprefix("data: "))
        assert line == f"id: {update['match']['version']}"
        if self.checked:
            schema.validate(update, {"$ref": "#/components/schemas/Update"})
        return update

    def until(self, version):
        """The updates up to and including the one that reaches a version."""
        updates = [next(self)]
        while updates[-1]["match"]["version"] < version:
            updates.append(next(self))
        return updates


def entries_of(updates):
    return [entry for update in updates for entry in update["moves"]]
