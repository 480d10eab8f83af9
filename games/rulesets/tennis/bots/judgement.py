"""What each move does for the chance of winning the point."""

from functools import cached_property
from typing import Annotated

from msgspec import Meta

from games.rulesets.bots import Appraisal, Levels, Odds, Reason, add_up
from games.rulesets.cards import is_red, suit_of
from games.rulesets.protocol import Move, Turn
from games.rulesets.tennis.bots.memory import TennisMemory
from games.rulesets.tennis.bots.rally import Forecast
from games.rulesets.tennis.rules import moves
from games.rulesets.tennis.rules.options import TennisOptions
from games.rulesets.tennis.rules.state import height_of
from games.rulesets.tennis.rules.table import TennisTable

# The share of a point that a challenge is worth if it is kept for a better moment.
CHALLENGE_WORTH = 0.35
ACE = 14


class TennisOdds(Odds, tag="tennis", frozen=True):
    """Chances from 0 to 1. The first three compare your next card with the ball, if any."""

    higher: float | None
    lower: float | None
    same: float | None
    win_point: Annotated[float, Meta(description="An estimate, after this move.")]


def appraise(
    turn: Turn[TennisOptions, TennisTable], memory: TennisMemory, levels: Levels
) -> list[Appraisal]:
    point = _Point(turn, Forecast(memory, turn.seat))
    higher, lower, same = point.next_card() if turn.table.ball else (None, None, None)
    appraisals = []
    for move in turn.legal_moves:
        chance = point.chance_after(move)
        worth = chance - CHALLENGE_WORTH * isinstance(move, moves.Challenge)
        appraisals.append(
            Appraisal(
                move,
                TennisOdds(higher, lower, same, round(chance, 4)),
                worth,
                Reason("point", "plays for the point"),
            )
        )
    return appraisals


class _Point:
    def __init__(self, turn: Turn[TennisOptions, TennisTable], forecast: Forecast) -> None:
        self.seat, self.table, self.forecast = turn.seat, turn.table, forecast
        self.ball = height_of(turn.table.ball) if turn.table.ball else 0

    @cached_property
    def after_return(self) -> list[float]:
        return self.forecast.after_return(turned=1)

    def next_card(self) -> tuple[float, ...]:
        heights, ball = self.forecast.heights(self.seat, 0), self.ball
        return tuple(
            round(p, 4)
            for p in (add_up(heights[ball + 1 :]), add_up(heights[:ball]), heights[ball])
        )

    def chance_after(self, move: Move) -> float:
        match move:
            case moves.Serve() | moves.SecondServe():
                heights = self.forecast.heights(self.seat, 0)
                return heights[ACE] + add_up(heights[h] * self.after_return[h] for h in range(ACE))
            case moves.AcceptServe():
                return self.forecast.after_return(turned=0)[self.ball]
            case moves.Call(direction):
                return self._call(
                    direction, self.forecast.heights(self.seat, 0), self._retake(direction)
                )
            case moves.WinningShot(direction, suit):
                return self._winning_shot(direction, suit)
            case moves.Challenge():
                # The card that missed lies on the other side of the ball from the call.
                missed = height_of(self.table.face_up[self.seat][-1])
                called: moves.Direction = "higher" if missed < self.ball else "lower"
                return self._call(called, self.forecast.heights(self.seat, 0), if_wrong=0)
            case moves.Smash():
                return self.forecast.smash(shot=0, turned=0)
            case _:
                return 0.0

    def _call(self, direction: moves.Direction, heights: list[float], if_wrong: float) -> float:
        return add_up(
            chance * self._outcome(direction, height, self.after_return[height], if_wrong)
            for height, chance in enumerate(heights)
            if chance
        )

    def _winning_shot(self, direction: moves.Direction, suit: str) -> float:
        total, if_wrong = 0.0, self._retake(direction)
        for card, chance in self.forecast.cards(self.seat, 0).items():
            if is_red(suit_of(card)) == is_red(suit):
                height = height_of(card)
                if_right = 1.0 if suit_of(card) == suit else self.after_return[height]
                total += chance * self._outcome(direction, height, if_right, if_wrong)
        return total

    def _outcome(self, direction: str, height: int, if_right: float, if_wrong: float) -> float:
        if height == self.ball:
            return self.forecast.smash(shot=1, turned=1)
        return if_right if (height > self.ball) == (direction == "higher") else if_wrong

    def _retake(self, direction: moves.Direction) -> float:
        """What is left after a wrong call: a challenge, if one is in hand and worth using."""
        if not self.table.challenges_left[self.seat]:
            return 0.0
        chance = self._call(direction, self.forecast.heights(self.seat, 1), if_wrong=0)
        return max(chance - CHALLENGE_WORTH, 0.0)
