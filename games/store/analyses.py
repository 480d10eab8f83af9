"""Finished analyses, as files that a machine's workers share.

Any can be made again, so they are in no backup, and a disk that fails them costs only time.
"""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from uuid import UUID

from django.conf import settings
from django.core.cache.backends.filebased import FileBasedCache

from games.store.snapshot import Snapshot

MOST_KEPT, ONE_DROPPED_IN = 500, 10

logger = logging.getLogger(__name__)


def _digest_of_code() -> bytes:
    files = sorted(Path(__file__).parents[1].rglob("*"))
    code = (file.read_bytes() for file in files if file.suffix in (".py", ".npz"))
    return sha256(b"".join(code)).digest()


# Taken at the start, as an upgrade may change the files under a running server.
_CODE = _digest_of_code()


def load(match: Snapshot) -> bytes | None:
    with _forgiving():
        kept: dict[object, bytes] = _files().get(match.id.hex, {})
        return kept.get(_origin_of(match))
    return None


def save(match: Snapshot, content: bytes) -> None:
    with _forgiving():
        _files().set(match.id.hex, {_origin_of(match): content}, timeout=None)


def delete(match_ids: Iterable[UUID]) -> None:
    with _forgiving():
        _files().delete_many([each.hex for each in match_ids])


def _origin_of(match: Snapshot) -> object:
    """Other bots would judge it otherwise, and a restored match can end a second time."""
    return _CODE, match.finished_at


def _files() -> FileBasedCache:
    options = {"MAX_ENTRIES": MOST_KEPT, "CULL_FREQUENCY": ONE_DROPPED_IN}
    return FileBasedCache(str(settings.DATA_DIR / "analyses"), {"OPTIONS": options})


@contextmanager
def _forgiving() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # A damaged file can raise almost anything.
        logger.warning("Could not use the analyses in DATA_DIR: %r", error)
