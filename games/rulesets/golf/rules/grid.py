"""The shape of a player's cards. Positions count from 0 in reading order, three to a row."""

from typing import Literal

Layout = Literal["nine", "six"]

SIZE: dict[Layout, int] = {"nine": 9, "six": 6}
# The lines that score nothing when they are all of one rank.
LINES: dict[Layout, tuple[tuple[int, ...], ...]] = {
    "nine": ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8)),
    "six": ((0, 3), (1, 4), (2, 5)),
}
# Where four of one rank earn the block bonus.
BLOCKS: dict[Layout, tuple[tuple[int, ...], ...]] = {
    "nine": ((0, 1, 3, 4), (1, 2, 4, 5), (3, 4, 6, 7), (4, 5, 7, 8)),
    "six": ((0, 1, 3, 4), (1, 2, 4, 5), (0, 2, 3, 5)),
}


def in_line(position: int, other: int) -> bool:
    return position // 3 == other // 3 or position % 3 == other % 3
