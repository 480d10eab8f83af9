"""The bots of each game."""

from typing import Any

from games.bots.golf import GOLF_BOTS
from games.bots.protocol import Bots
from games.bots.tennis import TENNIS_BOTS

BOTS: dict[str, Bots[Any, Any, Any]] = {"tennis": TENNIS_BOTS, "golf": GOLF_BOTS}
