"""The plain strategy: it looks at the ball and remembers nothing."""

from games.rulesets.protocol import Move, Turn
from games.rulesets.tennis.rules.moves import AcceptServe, Call, Challenge
from games.rulesets.tennis.rules.options import TennisOptions
from games.rulesets.tennis.rules.state import height_of
from games.rulesets.tennis.rules.table import TennisTable

MIDDLE_HEIGHT = 8


def calls_higher(ball: int) -> bool:
    return ball < MIDDLE_HEIGHT


def choose(turn: Turn[TennisOptions, TennisTable]) -> Move:
    match turn.table:
        case TennisTable(phase="rally", ball=str(ball)):
            return Call("higher" if calls_higher(height_of(ball)) else "lower")
        case TennisTable(phase="second_serve"):
            return AcceptServe()
        case TennisTable(phase="challenge"):
            return Challenge()
        case _:
            return turn.legal_moves[0]
