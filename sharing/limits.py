"""Those who follow a link have no token, so they are counted by address."""

from core.limits import MINUTE, WorkerLimit

# Each page plays its moves again. A classroom that opens one long match needs about 120.
REPLAYS = WorkerLimit("pages of shared replays from this address", 300, MINUTE)
