"""The chance of winning a rally, looking a few shots ahead."""

from collections.abc import Collection, Sequence

from games.rulesets.tennis.bots.draws import ByHeight, Draws
from games.rulesets.tennis.bots.shot import Shot
from games.rulesets.tennis.bots.strikers import Striker, TennisTurn

# The less doubt there is about a card, the less it costs to follow and the more there is to learn.
# So the horizon is a number of heights: one shot from a full pile, and many from known ones.
HEIGHTS_AHEAD = 10
MOST_SHOTS_AHEAD = 24

# Beyond the horizon: how often a shot loses the point, with a lost smash counted in.
PLAIN_LOSS, COUNTED_LOSS, FORESEEN_LOSS = 0.23, 0.22, 0.03
LEFT_BY_CHALLENGES = 0.6  # The share of those losses that a challenge does not save.


class Forecast:
    """The rest of a rally, once the seat to move has turned so many more cards and passed it on.

    Shot 1 is the next seat's. Each card is taken to be independent of those before it.
    """

    def __init__(
        self, turn: TennisTurn, draws: Draws, strikers: Sequence[Striker], turned: int
    ) -> None:
        self._seat, self._winning_shots = turn.seat, turn.options.winning_shots
        self._draws, self._strikers, self._turned = draws, strikers, turned

    def after_return(self, balls: Collection[int]) -> ByHeight:
        """The chance of the seat to move, by the ball that it leaves."""
        # Whether to try a winning shot is a close call, which a longer view settles better.
        return self._against(1, balls, HEIGHTS_AHEAD * (2 if self._winning_shots else 1))

    def after_level(self, shot: int = 1) -> float:
        """The chance that the smash at this shot is out."""
        return 1 - self._draws.even_total(*self._place(shot))

    def _against(self, shot: int, balls: Collection[int], budget: int) -> ByHeight:
        """The chance that the side which plays this shot loses the rally, by the ball."""
        if budget <= 0 or shot > MOST_SHOTS_AHEAD:
            loss, reply_loss = self._loss(shot), self._loss(shot + 1)
            return dict.fromkeys(balls, loss / (loss + reply_loss - loss * reply_loss))
        seat, depth = self._place(shot)
        draw = self._draws.at(seat, depth)
        heights = draw.heights
        if_level = 0.0 if heights.keys().isdisjoint(balls) else self.after_level(shot + 1)
        if len(heights) == 1 and all(ball in heights for ball in balls):
            return dict.fromkeys(balls, 1 - if_level)
        if_right = self._against(shot + 1, heights, budget - len(heights) + 1)
        shot_due = Shot(self._strikers[seat], draw, self._draws.candidates(seat, depth))
        return shot_due.losses(balls, if_right, if_level, self._winning_shots)

    def _loss(self, shot: int) -> float:
        seat, depth = self._place(shot)
        unknown = 1 - 1 / self._draws.candidates(seat, depth)
        counted = FORESEEN_LOSS + (COUNTED_LOSS - FORESEEN_LOSS) * unknown
        striker = self._strikers[seat]
        loss = PLAIN_LOSS + striker.attention * (counted - PLAIN_LOSS)
        return loss if striker.challenge_cost is None else loss * LEFT_BY_CHALLENGES

    def _place(self, shot: int) -> tuple[int, int]:
        """Who plays a shot, and how far down their pile they will be by then."""
        seats = len(self._strikers)
        laps, offset = divmod(shot, seats)
        return (self._seat + offset) % seats, laps if offset else self._turned + laps - 1
