"""The discards that the table no longer shows."""

from collections import Counter

from msgspec import Struct

from games.rulesets.cards import Card, rank_of
from games.rulesets.golf.rules.events import (
    CardDiscarded,
    CardDrawn,
    CardReplaced,
    RoundDealt,
    StockRefilled,
)
from games.rulesets.golf.rules.options import GolfOptions
from games.rulesets.golf.rules.table import GolfTable
from games.rulesets.protocol import Event


class GolfMemory(Struct):
    discards: list[Card] = []  # The top one last.
    turns_since_stock: int = 0


def observe(memory: GolfMemory, event: Event) -> None:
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


def unseen_ranks(memory: GolfMemory, table: GolfTable, options: GolfOptions) -> dict[str, float]:
    """The chance of each rank, for a card that is face down or in the stock."""
    seen = [*memory.discards, table.drawn, *(card for grid in table.grids for card in grid)]
    counts = Counter(map(rank_of, options.ordered_deck()))
    counts.subtract(rank_of(card) for card in seen if card)
    total = counts.total()
    return {rank: count / total for rank, count in counts.items() if count}
