"""The statistics of each game."""

from games.rulesets.golf.tally import GOLF
from games.rulesets.tennis.tally import TENNIS

STATISTICIANS = {"tennis": TENNIS, "golf": GOLF}
