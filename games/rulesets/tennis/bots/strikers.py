"""How each seat is expected to play."""

from msgspec import Struct

from games.rulesets.bots import Level, Levels, as_if_by_chance
from games.rulesets.protocol import Turn
from games.rulesets.tennis.bots.habits import attention_shown
from games.rulesets.tennis.bots.memory import TennisMemory
from games.rulesets.tennis.bots.stakes import challenge_cost
from games.rulesets.tennis.rules.options import TennisOptions
from games.rulesets.tennis.rules.state import side_of
from games.rulesets.tennis.rules.table import TennisTable

TennisTurn = Turn[TennisOptions, TennisTable]

# That of medium_bot is tuned for it to beat easy_bot in two matches of three.
ATTENTION: dict[Level, float] = {"easy_bot": 0.0, "medium_bot": 0.64, "bot": 1.0}


class Striker(Struct, frozen=True):
    attention: float  # The share of its moves that go by the count. The others are plain.
    plans: bool  # Whether it would miss on purpose, for the sake of the points to come.
    challenge_cost: float | None  # None if it has no challenge left.


def is_attentive(turn: TennisTurn) -> bool:
    return as_if_by_chance(ATTENTION["medium_bot"], turn.table)


def size_up(turn: TennisTurn, memory: TennisMemory, levels: Levels) -> list[Striker]:
    """By seat. The seat to move is expected to go on taking the bot's advice."""
    strikers = []
    for seat, left in enumerate(turn.table.challenges_left):
        level = "bot" if seat == turn.seat else levels[seat]
        attention = ATTENTION[level] if level else attention_shown(memory, seat)
        cost = challenge_cost(turn.options, turn.table, side_of(seat)) if left else None
        # Partners must expect the same of each other, or one would spoil the other's plan.
        plans = level is not None or side_of(seat) == side_of(turn.seat)
        strikers.append(Striker(attention, plans, cost))
    return strikers
