"""Limits on matches. An address may be a whole classroom, so limits by address are wider."""

from core.limits import DAY, HOUR, MINUTE, Rate, SharedLimit, WorkerLimit
from core.quotas import quotas

WRONG_CODES = SharedLimit("wrong invite codes", 20, 15 * MINUTE)
WRONG_CODES_BY_ADDRESS = SharedLimit("wrong invite codes from this address", 200, 15 * MINUTE)
INVITATIONS = SharedLimit("invitations", 60, HOUR)
INVITATIONS_TO_ONE = SharedLimit("invitations to this player", 10, HOUR)
PROPOSALS = SharedLimit("proposals in this match", 10, HOUR)
REACTIONS = SharedLimit("reactions", 10, MINUTE)
REACTIONS_IN_A_MATCH = SharedLimit("reactions in this match", 40, HOUR)
EXPORTS = WorkerLimit("exports", 20, 10 * MINUTE)
MOVE_LIMIT = 20_000
WAITING_MATCHES = 50
MATCHES_UNDER_WAY = 200
ENTRIES_WHILE_WAITING = 500
BLOCKS, BLOCKS_ALWAYS_ALLOWED = 500, 20
STREAMS = 50

# For each of STORAGE_MB_PER_HOUR. Storage is in kilobytes.
STORAGE = quotas(
    Rate("play stored in a day", 5000, DAY), Rate("play stored in an hour", 1000, HOUR)
)
TIMED_SEATS = quotas(
    Rate("matches with a clock in a day", 25, DAY), Rate("matches with a clock in an hour", 5, HOUR)
)
FIXTURES = quotas(Rate("fixtures in a week", 40, 7 * DAY))
