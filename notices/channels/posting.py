"""One POST. It goes straight to the transport, which follows no redirect and keeps no cookie."""

from contextlib import suppress
from typing import NamedTuple

import requests
from requests.adapters import HTTPAdapter

TIMEOUT_SECONDS = 10
LONGEST_ANSWER_READ = 4096

_transport = HTTPAdapter(pool_maxsize=16)


class Reply(NamedTuple):
    status: int
    retry_after: int

    @property
    def is_success(self) -> bool:
        return 200 <= self.status < 300


def post(url: str, body: bytes, headers: dict[str, str]) -> Reply:
    """Raises OSError. The environment may name a proxy and certificate authorities."""
    request = requests.Request("POST", url, {"User-Agent": "cardclub"} | headers, data=body)
    with requests.Session() as session:
        options = session.merge_environment_settings(url, {}, True, True, None)
    with _transport.send(request.prepare(), timeout=TIMEOUT_SECONDS, **options) as response:
        length = _number(response.headers.get("Content-Length", ""))
        is_short = length is not None and length <= LONGEST_ANSWER_READ
        if is_short or response.status_code == 204:
            with suppress(OSError):
                response.raw.drain_conn()  # So that the connection can be used again.
        return Reply(response.status_code, _number(response.headers.get("Retry-After", "")) or 0)


def _number(header: str) -> int | None:
    return int(header) if header.isdecimal() and len(header) < 10 else None
