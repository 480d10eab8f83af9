"""What the count says about a card that is yet to be turned."""

from msgspec import Struct

from games.rulesets.bots import add_up
from games.rulesets.cards import ORDERED_DECK, Card
from games.rulesets.tennis.bots.memory import TennisMemory, chances
from games.rulesets.tennis.rules.moves import Direction
from games.rulesets.tennis.rules.state import height_of

HEIGHT = {card: height_of(card) for card in ORDERED_DECK}
ACE = max(HEIGHT.values())

ByHeight = dict[int, float]


class Draw(Struct, frozen=True):
    cards: dict[Card, float]
    heights: ByHeight

    def beyond(self, ball: int, direction: Direction) -> float:
        """The chance that this call is right."""
        if direction == "higher":
            return add_up([chance for height, chance in self.heights.items() if height > ball])
        return add_up([chance for height, chance in self.heights.items() if height < ball])

    def at(self, height: int) -> float:
        return self.heights.get(height, 0.0)


def draw_from(memory: TennisMemory, seat: int, depth: int) -> Draw:
    cards = chances(memory, seat, depth)
    heights: ByHeight = {}
    for card, chance in cards.items():
        height = HEIGHT[card]
        heights[height] = heights.get(height, 0.0) + chance
    return Draw(cards, heights)


class Draws:
    """The draws of one position, each worked out once."""

    def __init__(self, memory: TennisMemory) -> None:
        self._memory = memory
        self._unordered = [pile.unordered for pile in memory.piles]
        self._draws: dict[tuple[int, int], Draw] = {}
        self._evens: dict[tuple[int, int], float] = {}

    def at(self, seat: int, depth: int) -> Draw:
        # Cards whose order is unknown are all alike.
        key = (seat, 0 if depth < self._unordered[seat] else depth)
        if key not in self._draws:
            self._draws[key] = draw_from(self._memory, *key)
        return self._draws[key]

    def candidates(self, seat: int, depth: int) -> int:
        """How many cards this one might still be, once those above it have been seen."""
        now = len(self.at(seat, depth).cards)
        return max(now - depth, 1) if depth < self._unordered[seat] else now

    def even_total(self, seat: int, depth: int) -> float:
        """The chance that a smash with this card and the next is in."""
        key = (seat, 0 if depth + 1 < self._unordered[seat] else depth)
        if key not in self._evens:
            first, second = self.at(seat, depth), self.at(seat, depth + 1)
            one = _even(first)
            other = one if second is first else _even(second)
            odd = (one * (1 - other) + other * (1 - one)) * unlike_factor(first, second)
            self._evens[key] = max(1 - odd, 0.0)
        return self._evens[key]


def unlike_factor(first: Draw, second: Draw) -> float:
    """How much likelier the second card is to be of another kind, as the first has gone."""
    size = len(first.cards)
    return size / (size - 1) if second is first and size > 1 else 1.0


def _even(draw: Draw) -> float:
    return add_up([chance for height, chance in draw.heights.items() if height % 2 == 0])
