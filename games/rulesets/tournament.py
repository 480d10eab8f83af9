"""The bot against the plain strategy."""

from math import sqrt
from typing import Any

import msgspec

from games.bots.registry import BOTS
from games.rulesets.bots import turn_of
from games.rulesets.registry import RULESETS
from games.rulesets.shuffle import Shuffler


def duel(ruleset: str, asked: dict[str, Any], seed: str, bot_seat: int) -> int:
    """Play one match of two seats, and return the bot's lead in the standings."""
    rules, bots = RULESETS[ruleset], BOTS[ruleset]
    options = rules.set_up(msgspec.convert(asked, rules.options_type), 2, None)
    step, memory = rules.start(options, 2, Shuffler(seed), None), bots.blank_memory(2)
    while step.state.to_move is not None:
        bots.remember(memory, step.events)
        turn = turn_of(rules, options, step.state)
        move = bots.choose(turn, memory) if turn.seat == bot_seat else bots.plain(turn)
        step = rules.play(step.state, move)
    standings = rules.standings(step.state)
    return standings[1 - bot_seat] - standings[bot_seat]


def wilson_interval(wins: int, matches: int, z: float = 1.96) -> tuple[float, float]:
    """By default, the 95% confidence interval of a win rate."""
    centre = wins + z * z / 2
    spread = z * sqrt(wins * (matches - wins) / matches + z * z / 4)
    return (centre - spread) / (matches + z * z), (centre + spread) / (matches + z * z)
