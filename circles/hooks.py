"""What may be heard of circles, within the transaction that stores the change."""

from collections.abc import Collection
from typing import NamedTuple
from uuid import UUID

from core.hooks import Hook


class Departure(NamedTuple):
    circle: UUID
    players: Collection[UUID]  # Accounts that are no longer its members.


# When a circle is closed or deleted, they all leave. Their accounts are locked, so a listener
# must not lock a competition.
LEFT = Hook[Departure]()
