"""The statistics of each game."""

from games.stats.golf import GOLF
from games.stats.tennis import TENNIS

STATISTICIANS = {"tennis": TENNIS, "golf": GOLF}
