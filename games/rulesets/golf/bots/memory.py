"""The discards that the table no longer shows."""

from collections import Counter

from msgspec import Struct

from games.rulesets.cards import Card
from games.rulesets.golf.rules.events import (
    CardDiscarded,
    CardDrawn,
    CardReplaced,
    RoundDealt,
    StockRefilled,
)
from games.rulesets.golf.rules.options import GolfOptions
from games.rulesets.golf.rules.table import GolfTable
from games.rulesets.golf.rules.values import key_of
from games.rulesets.protocol import Event


class GolfMemory(Struct):
    discards: list[Card] = []  # The top one last.
    turns_since_stock: int = 0


def observe(memory: GolfMemory, event: Event, options: GolfOptions) -> None:
    match event:
        case CardDrawn(source="stock"):
            memory.turns_since_stock = 0
        case CardDrawn():
            memory.turns_since_stock += 1
            memory.discards.pop()
        case CardReplaced(discarded=card) | CardDiscarded(card=card):
            memory.discards.append(card)
        case StockRefilled():
            memory.discards = memory.discards[-1:]
        case RoundDealt(discard=card):
            memory.discards, memory.turns_since_stock = [card], 0


def unseen_keys(memory: GolfMemory, table: GolfTable, options: GolfOptions) -> dict[str, float]:
    """The chance of each value's key, for a card that is face down or in the stock."""
    seen = [*memory.discards, table.drawn, *(card for grid in table.grids for card in grid)]
    counts = Counter([key_of(card, options.values) for card in options.ordered_deck()])
    counts.subtract(key_of(card, options.values) for card in seen if card)
    total = counts.total()
    return {key: count / total for key, count in counts.items() if count}
