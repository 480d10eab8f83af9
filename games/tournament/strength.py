"""How often a bot won, and how long it thought."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import ceil, sqrt


@dataclass
class Strength:
    matches: int = 0
    wins: int = 0
    ties: int = 0  # For first place.
    microseconds: Counter[int] = field(default_factory=Counter)  # How many decisions took so long.

    def add(self, other: "Strength") -> None:
        self.matches += other.matches
        self.wins += other.wins
        self.ties += other.ties
        self.microseconds.update(other.microseconds)

    def lines(self) -> Iterator[str]:
        low, high = wilson_interval(self.wins, self.matches)
        yield (
            f"won {self.wins} of {self.matches}: {self.wins / self.matches:.1%} "
            f"(95% confidence: {low:.1%} to {high:.1%}), tied {self.ties}"
        )
        if times := sorted(self.microseconds.elements()):
            mean, p99 = sum(times) / len(times), times[ceil(len(times) * 0.99) - 1]
            yield f"{len(times)} decisions: mean {mean / 1000:.2f} ms, p99 {p99 / 1000:.2f} ms"


def wilson_interval(wins: int, matches: int, z: float = 1.96) -> tuple[float, float]:
    """By default, the 95% confidence interval of a win rate."""
    centre = wins + z * z / 2
    spread = z * sqrt(wins * (matches - wins) / matches + z * z / 4)
    return (centre - spread) / (matches + z * z), (centre + spread) / (matches + z * z)
