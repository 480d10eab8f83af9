"""What may be heard of matches, within the transaction that stores the change."""

from core.hooks import Hook
from games.store.snapshot import Snapshot

# Finished or abandoned.
MATCH_ENDED = Hook[Snapshot]()
MATCH_VOIDED = Hook[Snapshot]()
