"""Limits on matches. An address may be a whole classroom, so limits by address are wider."""

from core.limits import HOUR, MINUTE, SharedLimit, WorkerLimit

WRONG_CODES = SharedLimit("wrong invite codes", 20, 15 * MINUTE)
WRONG_CODES_BY_ADDRESS = SharedLimit("wrong invite codes from this address", 200, 15 * MINUTE)
INVITATIONS = SharedLimit("invitations", 60, HOUR)
INVITATIONS_TO_ONE = SharedLimit("invitations to this player", 10, HOUR)
EXPORTS = WorkerLimit("exports", 20, 10 * MINUTE)
WAITING_MATCHES = 50
BLOCKS = 500
STREAMS = 50
