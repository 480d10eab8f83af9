"""What a card is worth. A value's key is a rank, or one card that differs from its rank."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

from games.rulesets.cards import ORDERED_DECK, RANKS, Card, rank_of
from games.rulesets.protocol import BadSetup

KEYS = (*RANKS, "X", *ORDERED_DECK)
# As people write it: in either case, and with 10 for T.
WrittenKey = Annotated[
    str,
    Meta(
        pattern=r"^(([2-9TJQKAtjqka]|10)[CDHScdhs]?|[Xx])\Z",
        examples=["2", "T", "K", "X", "JH"],
        extra_json_schema={"enum": list(KEYS)},
    ),
]

USUAL_VALUES = {str(number): number for number in range(2, 10)} | {
    "A": 1,
    "T": 10,
    "J": 10,
    "Q": 10,
    "K": 0,
    "X": -2,
}


def with_standard_keys(written: Mapping[str, int]) -> dict[str, int]:
    values: dict[str, int] = {}
    for spelling, value in written.items():
        key = spelling.upper().replace("10", "T")
        if values.setdefault(key, value) != value:
            raise BadSetup(f"options.values.{spelling}", f"{key} is given two values. Keep one.")
    return values


def key_of(card: Card, values: Mapping[str, int]) -> str:
    """Like a card, a key starts with its rank."""
    return card if card in values else rank_of(card)


def value_of(card: Card, values: Mapping[str, int]) -> int:
    return values[key_of(card, values)]
