"""Gzip: who takes it, what must stay out of it, and making it whole or a piece at a time.

Django's own middleware ignores `q=0`, and makes each piece of a stream a gzip body by itself.
"""

import re
import struct
import zlib
from collections.abc import AsyncGenerator
from contextlib import aclosing
from contextvars import ContextVar

# Set by whatever makes a token, so that no endpoint can forget to. The size of a compressed answer
# tells how much of a secret in it is matched by the users' text beside it.
HOLDS_TOKEN = ContextVar("holds_token", default=False)

_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)
_AS_GZIP = 16  # Added to the window's bits, it asks zlib for gzip's header and trailer.
_GZIP_HEADER = b"\x1f\x8b\x08\0\0\0\0\0\0\xff"  # RFC 1952: deflate, with no name and no time.
# Not at the first, which may be only a client catching up.
_LARGE_PIECE, _LARGE_PIECES_TO_WIDEN = 5000, 2


def takes_gzip(accept_encoding: str) -> bool:
    return _GZIP.search(accept_encoding) is not None


def gzipped(content: bytes, level: int = 3) -> bytes:
    return zlib.compress(content, level=level, wbits=_AS_GZIP + zlib.MAX_WBITS)


def gzipped_etag(etag: str) -> str:
    """By RFC 9110, other bytes must have another tag."""
    return f'{etag[:-1]}-gz"'


class GzipStream:
    """One gzip body, of which each piece can be read as soon as it comes.

    An event is mostly the one before it again, which the window must therefore hold. One of 8 KiB
    keeps the compressor to 46 KiB, and a stream whose events outgrow it goes on with one of 16,
    for 74 KiB. On such text, a lower level is no quicker and twice the size.
    """

    def __init__(self) -> None:
        # Bare deflate, which a new compressor can continue after any flush.
        self._deflate = zlib.compressobj(level=6, wbits=-13, memLevel=4)
        self._header, self._checksum, self._length = _GZIP_HEADER, 0, 0
        self._large_pieces = 0

    def piece(self, data: bytes) -> bytes:
        if len(data) > _LARGE_PIECE:
            self._large_pieces += 1
            if self._large_pieces == _LARGE_PIECES_TO_WIDEN:
                self._deflate = zlib.compressobj(level=6, wbits=-14, memLevel=3)
        self._checksum, self._length = zlib.crc32(data, self._checksum), self._length + len(data)
        header, self._header = self._header, b""
        return header + self._deflate.compress(data) + self._deflate.flush(zlib.Z_SYNC_FLUSH)

    def end(self) -> bytes:
        trailer = struct.pack("<II", self._checksum, self._length % 2**32)
        return self._header + self._deflate.flush() + trailer

    async def rest(self, parts: AsyncGenerator[bytes, None]) -> AsyncGenerator[bytes, None]:
        async with aclosing(parts):
            async for part in parts:
                yield self.piece(part)
        yield self.end()
