"""The discards that the table no longer shows, and how each seat has played."""

from msgspec import Struct

from games.rulesets.cards import Card
from games.rulesets.golf.bots import plain
from games.rulesets.golf.rules.events import (
    CardDiscarded,
    CardDrawn,
    CardReplaced,
    RoundClosed,
    RoundDealt,
    StockRefilled,
)
from games.rulesets.golf.rules.options import GolfOptions
from games.rulesets.protocol import Event


class Habits(Struct, array_like=True):
    draws: int = 0
    surprises: int = 0  # Draws that the plain strategy would not have made.
    closings: int = 0


class GolfMemory(Struct):
    discards: list[Card] = []  # The top one last.
    turns_since_stock: int = 0
    refills: int = 0
    habits: dict[int, Habits] = {}  # By seat.


def observe(memory: GolfMemory, event: Event, options: GolfOptions) -> None:
    match event:
        case CardDrawn(seat=seat, source=source):
            habits = memory.habits.setdefault(seat, Habits())
            habits.draws += 1
            habits.surprises += source != plain.source_given(memory.discards[-1], options)
            if source == "stock":
                memory.turns_since_stock = 0
            else:
                memory.turns_since_stock += 1
                memory.discards.pop()
        case CardReplaced(discarded=card) | CardDiscarded(card=card):
            memory.discards.append(card)
        case RoundClosed(seat=seat):
            memory.habits.setdefault(seat, Habits()).closings += 1
        case StockRefilled():
            memory.discards = memory.discards[-1:]
            memory.refills += 1
        case RoundDealt(discard=card):
            memory.discards, memory.turns_since_stock, memory.refills = [card], 0, 0
