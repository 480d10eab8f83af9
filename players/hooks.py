"""What higher packages may hear of accounts. Each is told the player's id."""

from uuid import UUID

from core.hooks import Hook

TOKENS_REVOKED = Hook[UUID]()
BANNED = Hook[UUID]()
# Told while the account still has its name.
DELETING = Hook[UUID]()
