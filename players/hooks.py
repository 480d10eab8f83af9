"""What higher packages may hear of accounts. Each is told the player's id."""

from uuid import UUID

from core.hooks import Hook

TOKENS_REVOKED = Hook[UUID]()
EMAIL_CHANGED = Hook[UUID]()
BANNED = Hook[UUID]()
# Told twice: outside any transaction, for work that is long, and then within the one that erases
# the account, for whatever has come up since.
DELETING = Hook[UUID]()
