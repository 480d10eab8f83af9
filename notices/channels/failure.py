from typing import NamedTuple


class Failure(NamedTuple):
    """The reason is logged and shown in the admin, so it never quotes an address or an answer."""

    reason: str
    is_final: bool = False
    wait_seconds: int = 0
    gone_endpoint: str = ""
