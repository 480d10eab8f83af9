"""What higher packages may hear of accounts. Each is told the player's id."""

from uuid import UUID

from core.hooks import Hook

TOKENS_REVOKED = Hook[UUID]()
BANNED = Hook[UUID]()
EMAIL_CHANGED = Hook[UUID]()
# Outside any transaction, for work that is long.
ABOUT_TO_DELETE = Hook[UUID]()
# Within the transaction that erases the account, while it still has its name.
DELETING = Hook[UUID]()
