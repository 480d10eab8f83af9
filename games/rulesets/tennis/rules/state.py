from typing import Literal

from games.rulesets.cards import RANKS, Card, rank_of
from games.rulesets.protocol import State, Step
from games.rulesets.tennis.rules.moves import Direction
from games.rulesets.tennis.rules.options import TennisOptions

Phase = Literal["serve", "second_serve", "rally", "challenge", "smash", "over"]


class TennisState(State, kw_only=True):
    """Cards and challenges are listed by seat, scores by side."""

    options: TennisOptions
    phase: Phase
    piles: list[list[Card]]
    face_up: list[list[Card]]
    ball: Card | None = None
    missed_call: Direction | None = None  # What a challenge would call again.
    first_server: int  # Of this game; only in a tie-break does anyone else serve.
    points: list[int]
    sets: list[list[int]]
    tiebreak: bool = False
    challenges_left: list[int]

    @property
    def seats(self) -> int:
        return len(self.piles)

    @property
    def server(self) -> int:
        return (self.first_server + serve_passes(sum(self.points), self.tiebreak)) % self.seats

    def seat_after(self, seat: int) -> int:
        return (seat + 1) % self.seats


TennisStep = Step[TennisState]


def serve_passes(points_played: int, tiebreak: bool) -> int:
    """How often the serve has moved on in this game."""
    # A tie-break's opener serves one point, then each seat serves two.
    return (points_played + 1) // 2 if tiebreak else 0


def side_of(seat: int) -> int:
    return seat % 2


def seats_of(side: int, seats: int) -> range:
    return range(side, seats, 2)


def height_of(card: Card) -> int:
    return RANKS.index(rank_of(card)) + 2
