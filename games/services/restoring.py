"""What becomes of the matches that a backup caught unfinished.

They went on after it was made, and any that ended showed its seed. A waiting match keeps its seed
too, as players hold its hash and would take another for cheating. No server has the database yet,
and no entry is added, so that a log holds only what happened at the table.
"""

from datetime import datetime

from django.db.models import QuerySet

from core.sql import Row
from games.models import Match
from games.models.match import OVER
from games.selectors.matches import in_batches
from games.services import clocks
from games.store import reading, writing
from games.store.snapshot import Snapshot


def unfinished() -> QuerySet[Match]:
    return Match.objects.exclude(status__in=OVER)


def resume_matches(now: datetime) -> None:
    """Unrate each, and start its clock afresh, or from the end of its pause."""
    # Any may have been withdrawn or declined since.
    unfinished().exclude(proposal=None).update(proposal=None, seats_asked=0)
    for match_ids in in_batches(unfinished(), size=200):
        writing.save_counting([_resumed(each, now) for each in reading.load_in_order(match_ids)])


def _resumed(match: Snapshot, now: datetime) -> Row:
    if match.status == "active":
        clocks.start_turn(match, now)
    elif match.policy.is_queued:  # It lapses, or a stranger would be paired into known cards.
        clocks.start_waiting(match, now, until=now)
    elif match.deadline and match.clock_started_at:
        clocks.start_waiting(match, now, now + (match.deadline - match.clock_started_at))
    return {
        "id": match.id,
        "rating_bar": "restored",
        "clock_started_at": match.clock_started_at,
        "deadline": match.deadline,
        "due_at": match.deadline,
    }
