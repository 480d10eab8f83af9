"""What workers tell each other through PostgreSQL, sealed against reading and forging."""

import secrets
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator
from uuid import UUID

import msgspec
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCMSIV
from msgspec import Raw, Struct

from games.live import news
from games.live.news import News
from games.store.snapshot import Revision

NONCE_BYTES = 12
# A NOTIFY takes under 8,000 bytes. This leaves room for the nonce, the tag and base64.
MOST_BYTES = 5900


class _Tagged(Struct, array_like=True, tag=True):
    pass


class Changed(_Tagged):
    topics: list[str]
    match_id: str
    revision: Revision
    ruleset: str
    news: Raw  # Left undecoded until someone wants it. Null if it would not fit.


class SignedOut(_Tagged):
    player_id: UUID


class Here(_Tagged):
    """A worker is listening."""

    worker: str


class Missed(_Tagged):
    """Some messages were not sent, so every watch should be checked."""


class InDoubt(_Tagged):
    """A commit can be read that the standby may lack. New connections wait until it has it."""


RelayMessage = Changed | SignedOut | Here | Missed | InDoubt

NOTHING = Raw(msgspec.msgpack.encode(None))
_DECODER = msgspec.msgpack.Decoder(list[RelayMessage])


def of_change(change: News) -> Changed:
    match, packed = change.match, news.pack(change)
    fits = len(packed) < MOST_BYTES - 500
    topics = [topic.hex for topic in change.topics()]
    return Changed(
        topics, match.id.hex, match.revision, match.ruleset, Raw(packed) if fits else NOTHING
    )


class Seal:
    def __init__(self, key: str) -> None:
        # This mode stays safe even if, among billions of random nonces, two are the same.
        self._cipher = AESGCMSIV(bytes.fromhex(key))

    def close(self, messages: Iterable[RelayMessage]) -> Iterator[bytes]:
        """As few payloads as will hold them."""
        together: list[Raw] = []
        size = 0
        for packed in map(msgspec.msgpack.encode, messages):
            if size + len(packed) > MOST_BYTES:
                yield self._payload(together)
                together, size = [], 0
            together.append(Raw(packed))
            size += len(packed)
        if together:
            yield self._payload(together)

    def open(self, payload: str) -> list[RelayMessage]:
        """Nothing, if it was not sealed with this key."""
        try:
            sealed = b64decode(payload)
            plain = self._cipher.decrypt(sealed[:NONCE_BYTES], sealed[NONCE_BYTES:], None)
        except (InvalidTag, ValueError):
            return []
        return _DECODER.decode(plain)

    def _payload(self, together: list[Raw]) -> bytes:
        nonce = secrets.token_bytes(NONCE_BYTES)
        return b64encode(
            nonce + self._cipher.encrypt(nonce, msgspec.msgpack.encode(together), None)
        )
