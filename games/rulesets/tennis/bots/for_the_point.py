"""While some pile's order is unknown: what each move does for the chance of this point."""

from collections.abc import Sequence

from games.rulesets.bots import add_up
from games.rulesets.cards import Suit, suit_of
from games.rulesets.protocol import Move
from games.rulesets.tennis.bots.draws import ACE, HEIGHT, ByHeight, Draws, unlike_factor
from games.rulesets.tennis.bots.prospect import MISS_PENALTY, Prospect, ball_of, missed_call
from games.rulesets.tennis.bots.rally import Forecast
from games.rulesets.tennis.bots.strikers import Striker, TennisTurn
from games.rulesets.tennis.rules import moves
from games.rulesets.tennis.rules.moves import Direction
from games.rulesets.tennis.rules.point import is_in_the_net, is_miss

_LOST = Prospect(0.0, 0.0)


class PointPlay:
    def __init__(self, turn: TennisTurn, draws: Draws, strikers: Sequence[Striker]) -> None:
        self._turn, self._draws, self._strikers = turn, draws, strikers
        self._seat, self._ball = turn.seat, ball_of(turn)
        self._outcomes: dict[int, ByHeight] = {}
        self._retakes: dict[Direction, Prospect] = {}

    def prospect(self, move: Move) -> Prospect:
        match move:
            case moves.Call(direction):
                return self._with_retake(direction, *self._call(direction, depth=0))
            case moves.WinningShot(direction, suit):
                return self._with_retake(direction, *self._winning_shot(direction, suit))
            case moves.Challenge():
                chance, _ = self._call(missed_call(self._turn), depth=0)
                return Prospect(chance, chance, self._strikers[self._seat].challenge_cost or 0.0)
            case moves.Serve() if self._turn.options.second_serve:
                chance = self._serve(depth=0, if_rejected=self._serve(depth=1))
            case moves.Serve() | moves.SecondServe():
                chance = self._serve(depth=0)
            case moves.AcceptServe():
                chance = self._forecast(turned=0).after_return([self._ball])[self._ball]
            case moves.Smash():
                chance = self._draws.even_total(self._seat, 0)
            case _:
                return _LOST
        return Prospect(chance, chance)

    def _serve(self, depth: int, if_rejected: float = 0.0) -> float:
        heights = self._draws.at(self._seat, depth).heights
        if_stands = self._forecast(turned=depth + 1).after_return(heights) | {ACE: 1.0}
        return add_up([p * max(if_stands[height], if_rejected) for height, p in heights.items()])

    def _call(self, direction: Direction, depth: int) -> tuple[float, float]:
        """The chance of winning the point with this card, and the chance that it misses."""
        if_in, ball, wins, misses = self._if_in(depth), self._ball, 0.0, 0.0
        for height, chance in self._draws.at(self._seat, depth).heights.items():
            if is_miss(height, ball, direction):
                misses += chance
            else:
                wins += chance * if_in[height]
        return wins, misses

    def _winning_shot(self, direction: Direction, suit: Suit) -> tuple[float, float]:
        """As for a call. A shot in the net is no miss, as it cannot be challenged."""
        if_in, ball, wins, misses = self._if_in(0), self._ball, 0.0, 0.0
        for card, chance in self._draws.at(self._seat, 0).cards.items():
            if is_in_the_net(card, suit):
                continue
            height = HEIGHT[card]
            if is_miss(height, ball, direction):
                misses += chance
            elif height != ball and suit_of(card) == suit:
                wins += chance
            else:
                wins += chance * if_in[height]
        return wins, misses

    def _with_retake(self, direction: Direction, wins: float, misses: float) -> Prospect:
        retake = self._retake(direction) if misses else _LOST
        chance = wins + misses * retake.win_point
        if misses and not chance:
            return Prospect(0.0, -MISS_PENALTY)
        return Prospect(chance, chance, misses * retake.spent)

    def _retake(self, direction: Direction) -> Prospect:
        """What is left after a miss: a challenge, if one is in hand and worth using."""
        cost = self._strikers[self._seat].challenge_cost
        if cost is None:
            return _LOST
        if direction not in self._retakes:
            first, second = self._draws.at(self._seat, 0), self._draws.at(self._seat, 1)
            chance = min(self._call(direction, depth=1)[0] * unlike_factor(first, second), 1.0)
            self._retakes[direction] = Prospect(chance, chance, cost) if chance > cost else _LOST
        return self._retakes[direction]

    def _if_in(self, depth: int) -> ByHeight:
        """The chance of the point by this card's height, if it is as called or level."""
        if depth not in self._outcomes:
            forecast, heights = self._forecast(depth + 1), self._draws.at(self._seat, depth).heights
            self._outcomes[depth] = forecast.after_return(heights)
            if self._ball in heights:
                self._outcomes[depth][self._ball] = forecast.after_level()
        return self._outcomes[depth]

    def _forecast(self, turned: int) -> Forecast:
        return Forecast(self._turn, self._draws, self._strikers, turned)
