"""The bots of each game."""

from collections.abc import Callable
from typing import Any

from games.bots.golf import plain as plain_golf
from games.bots.tennis import plain as plain_tennis
from games.bots.turn import Turn
from games.rules.protocol import Move

PLAIN: dict[str, Callable[[Turn[Any, Any]], Move]] = {
    "tennis": plain_tennis.choose,
    "golf": plain_golf.choose,
}
