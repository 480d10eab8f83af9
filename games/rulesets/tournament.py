"""The bot against the plain strategy."""

from math import sqrt

from games.rulesets.bots import Levels
from games.rulesets.registry import RULESETS
from games.rulesets.shuffle import Shuffler

# The game of each contest, by the contest's name.
CONTESTS = {contest: rules for rules in RULESETS.values() for contest in rules.contests}


def duel(contest: str, seed: str, bot_seat: int) -> int:
    """Play one match at the game's smallest table, and return the bot's lead in the standings."""
    rules = CONTESTS[contest]
    bots, seats = rules.bots, min(rules.seat_counts)
    options = rules.set_up(rules.contests[contest], seats, None)
    step, memory = rules.start(options, seats, Shuffler(seed), None), bots.blank_memory(seats)
    levels: Levels = ["bot" if seat == bot_seat else "easy_bot" for seat in range(seats)]
    while step.state.to_move is not None:
        bots.remember(memory, step.events, options)
        turn = rules.turn(options, step.state)
        move = bots.choose(turn, memory, levels)
        step = rules.play(step.state, move)
    others = list(rules.standings(step.state))
    own = others.pop(rules.side_of(bot_seat))
    return min(others) - own


def wilson_interval(wins: int, matches: int, z: float = 1.96) -> tuple[float, float]:
    """By default, the 95% confidence interval of a win rate."""
    centre = wins + z * z / 2
    spread = z * sqrt(wins * (matches - wins) / matches + z * z / 4)
    return (centre - spread) / (matches + z * z), (centre + spread) / (matches + z * z)
