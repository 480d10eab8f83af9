"""The bots of each game."""

from typing import Any

from games.rulesets.bots import Bots
from games.rulesets.golf.bots import GOLF_BOTS
from games.rulesets.tennis.bots import TENNIS_BOTS

BOTS: dict[str, Bots[Any, Any, Any]] = {"tennis": TENNIS_BOTS, "golf": GOLF_BOTS}
