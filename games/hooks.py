"""What may be heard of matches, within the transaction that stores the change."""

from collections.abc import Sequence

from core.hooks import Hook
from games.store.snapshot import Snapshot

# Finished or abandoned.
MATCHES_ENDED = Hook[Sequence[Snapshot]]()
MATCHES_VOIDED = Hook[Sequence[Snapshot]]()
