"""The table, counted from the ties."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from competitions.formats.ties import Format, Tie

POINTS_FOR_WIN, POINTS_FOR_DRAW = 2, 1


class Line(NamedTuple):
    seed: int
    place: int
    played: int
    won: int
    drawn: int
    lost: int
    points: int


class Results:
    """By seed. A walkover is won and lost. A bye or an unplayed tie is nothing."""

    def __init__(self, ties: Iterable[Tie]) -> None:
        self.won: Counter[int] = Counter()
        self.drawn: Counter[int] = Counter()
        self.lost: Counter[int] = Counter()
        for tie in ties:
            if tie.is_draw:
                self.drawn.update(tie.seeds)
            elif tie.winner and tie.second:
                self.won[tie.winner] += 1
                self.lost[tie.first if tie.winner == tie.second else tie.second] += 1

    def points(self, seed: int) -> int:
        return POINTS_FOR_WIN * self.won[seed] + POINTS_FOR_DRAW * self.drawn[seed]


def standings(format: Format, entrants: int, ties: Sequence[Tie]) -> list[Line]:
    """Best first. Those who share a place are in order of seed."""
    results, merits = Results(ties), format.merits(entrants, ties)
    in_order = sorted(merits.values(), reverse=True)
    lines = []
    for seed, merit in merits.items():
        record = results.won[seed], results.drawn[seed], results.lost[seed]
        place = in_order.index(merit) + 1
        lines.append(Line(seed, place, sum(record), *record, results.points(seed)))
    return sorted(lines, key=lambda line: (line.place, line.seed))
