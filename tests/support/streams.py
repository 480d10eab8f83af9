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
            "GET",
            url(match, "stream") if match else "players/me/stream/",
            headers=device.headers | resume,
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


class PlayerStream(Stream):
    """Gives each event's name, or None, and its data."""

    def __init__(self, device, **options):
        super().__init__(device, None, **options)
        self.latest = {}

    def __next__(self):
        name = None
        while not (line := next(self.lines)).startswith("data: "):
            name = line.removeprefix("event: ") if line.startswith("event: ") else None
        data = json.loads(line.removeprefix("data: "))
        if name is None:
            schema.validate(data["match"], {"$ref": "#/components/schemas/Match"})
            self.latest[data["match"]["id"]] = data["match"]
        return name, data

    def until_ready(self):
        while next(self) != ("ready", {}):
            pass
        return dict(self.latest)

    def until(self, match):
        """The match, once the stream has brought it to that version."""
        while self.latest.get(match["id"], {"version": -1})["version"] < match["version"]:
            next(self)
        return self.latest[match["id"]]


def entries_of(updates):
    return [entry for update in updates for entry in update["moves"]]
