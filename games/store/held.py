"""Matches as this worker last moved them, so that the next move needs no read.

Nothing here is trusted. The write checks the version, the token and the seats, and a move that
it does not store is judged again from the database.
"""

from copy import copy
from uuid import UUID

from games.store.reading import Found

MOST_HELD = 5000

_matches: dict[UUID, Found] = {}
_holders: dict[str, UUID] = {}  # By the token's digest.


def keep(found: Found, device: str) -> None:
    if max(len(_matches), len(_holders) // 2) >= MOST_HELD:
        _matches.clear()
        _holders.clear()
    assert found.holder
    _matches[found.match.id], _holders[device] = found, found.holder


def take(match_id: UUID, device: str) -> Found | None:
    """Both are then forgotten, so that a revoked token is taken for its player's once at most."""
    holder = _holders.pop(device, None)
    found = holder and _matches.pop(match_id, None)
    if not (found and found.match.seats_of(holder)):
        return None
    match = copy(found.match)  # Streams may not have sent it yet.
    match.seats = [copy(seat) for seat in match.seats]
    return Found(match, holder, found.labels, is_held=True)
