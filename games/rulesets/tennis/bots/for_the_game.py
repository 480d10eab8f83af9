"""Once every pile's order is known: what each move does for the chance of the game."""

from collections.abc import Sequence

from games.rulesets.cards import Card, Suit, suit_of
from games.rulesets.protocol import Move
from games.rulesets.tennis.bots.draws import HEIGHT
from games.rulesets.tennis.bots.known_point import (
    POINT_IN_HAND,
    POINTS_AHEAD,
    Court,
    KnownPoint,
    Outlook,
    Tops,
    merit,
)
from games.rulesets.tennis.bots.prospect import MISS_PENALTY, Prospect, ball_of, missed_call
from games.rulesets.tennis.bots.stakes import weight_of_point
from games.rulesets.tennis.bots.strikers import Striker, TennisTurn
from games.rulesets.tennis.rules import moves
from games.rulesets.tennis.rules.moves import Direction
from games.rulesets.tennis.rules.point import is_in_the_net, is_miss
from games.rulesets.tennis.rules.state import side_of


class GamePlay:
    def __init__(
        self, turn: TennisTurn, order: Sequence[Sequence[Card]], strikers: Sequence[Striker]
    ) -> None:
        table, side = turn.table, side_of(turn.seat)
        assert table.server is not None
        self._turn, self._seat, self._ball = turn, turn.seat, ball_of(turn)
        self._cards, self._cost = order[turn.seat], strikers[turn.seat].challenge_cost
        self._tops = tuple(len(row) for row in table.face_up)
        cycles = [[HEIGHT[card] for card in cards] for cards in order]
        court = Court(side, cycles, strikers, turn.options, table.tiebreak)
        points = (table.points[0], table.points[1])
        self._point = KnownPoint(court, (0,) * len(order), points, table.server, POINTS_AHEAD)
        self._merit_of_a_point = weight_of_point(points, table.tiebreak) + POINT_IN_HAND

    def prospect(self, move: Move) -> Prospect:
        point, seat, tops = self._point, self._seat, self._tops
        match move:
            case moves.Call(direction):
                return self._shot(direction)
            case moves.WinningShot(direction, suit):
                return self._shot(direction, suit)
            case moves.Challenge():
                return self._challenge(missed_call(self._turn), tops)
            case moves.Serve():
                return self._priced(point.serve(tops, self._turn.options.second_serve))
            case moves.SecondServe():
                return self._priced(point.serve(tops, may_retry=False))
            case moves.AcceptServe():
                return self._priced(point.pass_ball(seat, self._ball, tops))
            case moves.Smash():
                return self._priced(point.smash(seat, tops))
            case _:
                return self._priced(point.lost_by(seat, tops))

    def _shot(self, direction: Direction, suit: Suit | None = None) -> Prospect:
        card = self._cards[self._tops[self._seat]]
        height, (_, tops) = HEIGHT[card], self._point.turn(self._seat, self._tops)
        if suit and is_in_the_net(card, suit):
            return self._missed(tops)
        if is_miss(height, self._ball, direction):
            missed = self._missed(tops)
            if self._cost is None:
                return missed
            return max(missed, self._challenge(direction, tops), key=lambda each: each.worth)
        if suit == suit_of(card) and height != self._ball:
            return self._priced(self._point.won_by(self._seat, tops))
        return self._priced(self._played_on(height, tops))

    def _challenge(self, direction: Direction, tops: Tops) -> Prospect:
        (height, tops), spent = self._point.turn(self._seat, tops), self._cost or 0.0
        if height is None:
            return self._priced(self._point.toss_up(), spent)
        if is_miss(height, self._ball, direction):
            return self._missed(tops, spent)
        return self._priced(self._played_on(height, tops), spent)

    def _played_on(self, height: int, tops: Tops) -> Outlook:
        if height == self._ball:
            return self._point.smash(self._seat + 1, tops)
        return self._point.pass_ball(self._seat, height, tops)

    def _missed(self, tops: Tops, spent: float = 0.0) -> Prospect:
        game, point = self._point.lost_by(self._seat, tops)
        return self._priced((game - MISS_PENALTY, point), spent)

    def _priced(self, outlook: Outlook, spent: float = 0.0) -> Prospect:
        return Prospect(outlook[1], merit(outlook) / self._merit_of_a_point, spent)
