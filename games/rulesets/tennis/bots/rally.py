"""The chance of winning a rally, looking a few shots ahead."""

from itertools import accumulate

from games.rulesets.bots import add_up
from games.rulesets.cards import ORDERED_DECK, Card
from games.rulesets.tennis.bots.memory import TennisMemory, chances
from games.rulesets.tennis.bots.plain import MIDDLE_HEIGHT
from games.rulesets.tennis.rules.state import height_of, side_of

SHOTS_AHEAD = 2
HEIGHTS = range(15)
_HEIGHT = {card: height_of(card) for card in ORDERED_DECK}


class Forecast:
    """One seat's outlook on this point. Every chance is that of its own side winning.

    Other seats are expected to call by the plain strategy. Each card is taken to be independent
    of those before it.
    """

    def __init__(self, memory: TennisMemory, seat: int) -> None:
        self._memory, self._seat, self._seats = memory, seat, len(memory.piles)
        self._cards: dict[tuple[int, int], tuple[dict[Card, float], list[float]]] = {}

    def cards(self, seat: int, depth: int) -> dict[Card, float]:
        return self._look(seat, depth)[0]

    def heights(self, seat: int, depth: int) -> list[float]:
        return self._look(seat, depth)[1]

    def after_return(self, turned: int) -> list[float]:
        """By the ball's height, once this seat has turned so many more cards and passed it on."""
        outlook = [0.5] * len(HEIGHTS)
        for shot in range(SHOTS_AHEAD, 0, -1):
            outlook = self._before_shot(shot, turned, outlook)
        return outlook

    def smash(self, shot: int, turned: int) -> float:
        """If the seat that is to play this many shots from now must smash."""
        seat, depth = self._striker(shot, turned)
        first, second = (add_up(self.heights(seat, depth + card)[::2]) for card in (0, 1))
        even = first * second + (1 - first) * (1 - second)
        return even if side_of(seat) == side_of(self._seat) else 1 - even

    def _before_shot(self, shot: int, turned: int, after: list[float]) -> list[float]:
        seat, depth = self._striker(shot, turned)
        heights, smash = self.heights(seat, depth), self.smash(shot + 1, turned)
        miss = 0.0 if side_of(seat) == side_of(self._seat) else 1.0
        # What a right call gains over a miss, summed over the cards below each height.
        gains = [0.0, *accumulate(p * (a - miss) for p, a in zip(heights, after, strict=True))]
        outlook = []
        for ball in HEIGHTS:
            lower, higher = gains[ball], gains[-1] - gains[ball + 1]
            if seat == self._seat:
                gain = max(lower, higher)
            else:
                gain = higher if ball < MIDDLE_HEIGHT else lower
            outlook.append(miss + gain + heights[ball] * (smash - miss))
        return outlook

    def _striker(self, shot: int, turned: int) -> tuple[int, int]:
        """Who plays a shot, and how far down their pile they will be by then."""
        laps, offset = divmod(shot, self._seats)
        return (self._seat + offset) % self._seats, laps if offset else turned + max(laps - 1, 0)

    def _look(self, seat: int, depth: int) -> tuple[dict[Card, float], list[float]]:
        # Cards whose order is unknown are all alike.
        key = (seat, 0 if depth < self._memory.piles[seat].unordered else depth)
        if key not in self._cards:
            cards, heights = chances(self._memory, *key), [0.0] * len(HEIGHTS)
            for card, chance in cards.items():
                heights[_HEIGHT[card]] += chance
            self._cards[key] = cards, heights
        return self._cards[key]
