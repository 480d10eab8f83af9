"""Shuffles that anyone can repeat, in any language, once they know the seed."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256

from msgspec import Struct

from games.rulesets.cards import Card


class Shuffler(Struct):
    """A match's secret seed, and how many shuffles it has made."""

    seed: str
    count: int = 0

    def shuffled(self, cards: Sequence[Card]) -> list[Card]:
        prefix = f"{self.seed}:{self.count}"
        self.count += 1
        order = sorted(range(len(cards)), key=lambda i: sha256(f"{prefix}:{i}".encode()).digest())
        return [cards[i] for i in order]


@lru_cache(maxsize=1024)
def hash_of_seed(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()
