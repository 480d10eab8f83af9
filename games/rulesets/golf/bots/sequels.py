"""Every grid that a move could leave, as indices into a `Position`'s cards."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations, product
from typing import NamedTuple

import numpy as np

from games.rulesets.golf.bots.position import RANK_COUNT, GolfTurn
from games.rulesets.golf.rules.moves import Align, Discard, Draw, Flip, Knock, Pass, Replace
from games.rulesets.golf.rules.options import LINES, SIZE, Layout
from games.rulesets.golf.rules.state import Phase
from games.rulesets.protocol import Move

_UNSEEN = range(RANK_COUNT)
HELD = RANK_COUNT
_NO_RANK = 255


class Manner(NamedTuple):
    """What a move does besides changing the grid."""

    uses_stock: bool = False
    throws_away: bool = False
    knocks: bool = False


MANNERS = [Manner(*each) for each in product((False, True), repeat=len(Manner._fields))]


class _Sequel(NamedTuple):
    cells: list[int]
    discard: int = HELD
    turned_up: int = _NO_RANK  # The rank of a card that had been unseen.
    manner: Manner = Manner()


# By move, by the rank that chance then picks, and by what the seat does with that.
_Tree = dict[Move, list[list[_Sequel]]]


class Fork(NamedTuple):
    """The shape of a run of sequels."""

    moves: int
    ranks: int  # 1 where chance has no say.
    picks: int


class Sequels:
    """The same for every position of one layout, size of table and phase."""

    def __init__(
        self, layout: Layout, seats: int, phase: Phase, has_other_turns: bool, twins: Sequence[int]
    ) -> None:
        self.layout, self.seats = layout, seats
        own, *rivals = (np.arange(seats * SIZE[layout]).reshape(seats, -1) + HELD + 1).tolist()
        self.forks: list[Fork] = []
        self.first_of: dict[Move, int] = {}
        found: list[_Sequel] = []
        for tree in _trees(own, phase, has_other_turns, twins):
            for move, by_rank in tree.items():
                self.first_of[move] = len(found)
                found += [sequel for picks in by_rank for sequel in picks]
            self.forks.append(Fork(len(tree), len(by_rank), len(by_rank[0])))
        self.row_of = {move: row for row, move in enumerate(self.first_of)}
        for at, twin in enumerate(twins):
            self.first_of[Flip(at)] = self.first_of[Flip(twin)]
            self.row_of[Flip(at)] = self.row_of[Flip(twin)]
        self.has_one_outcome = self.forks == [Fork(1, RANK_COUNT, 1)]
        self.count = len(found)
        self.turns_up = any(each.turned_up != _NO_RANK for each in found)
        self.discard = np.array([each.discard for each in found])
        self.manner = np.array([MANNERS.index(each.manner) for each in found])
        # The rivals' grids come last, so that all are sized up together.
        grids = [*found, *map(_Sequel, rivals)]
        self.cells = np.array([each.cells for each in grids]).T.copy()
        self.turned_up = np.array([[each.turned_up for each in grids]] * len(own), np.uint8)


_sequels = cache(Sequels)


def sequels_for(turn: GolfTurn, phase: Phase | None = None) -> Sequels:
    options, phase = turn.options, phase or turn.table.phase
    has_other_turns = phase == "draw" and (options.flip_turn or options.knock)
    twins = _twins(turn) if phase == "flip" else ()
    return _sequels(options.layout, len(turn.table.grids), phase, has_other_turns, twins)


def _twins(turn: GolfTurn) -> tuple[int, ...]:
    """For each position of an opening, the first that mirrors it. Only those need be judged.

    With two cards up at most, two positions mirror each other if they are in line with the same
    ones. That is not so where blocks count, or where cards of one rank may differ in value.
    """
    grid = turn.table.grids[turn.seat]
    if turn.options.block_bonus or turn.options.values:
        return tuple(range(len(grid)))
    in_line_with: list[set[int]] = [set() for _ in grid]
    for line in LINES[turn.options.layout]:
        face_up = [at for at in line if grid[at]]
        for at in line:
            in_line_with[at].update(face_up)
    views = [None if card else seen for card, seen in zip(grid, in_line_with, strict=True)]
    # A card that is face up cannot be flipped, so any twin will do for it.
    return tuple(grid.index(None) if view is None else views.index(view) for view in views)


def _trees(
    own: list[int], phase: Phase, has_other_turns: bool, twins: Sequence[int]
) -> Sequence[_Tree]:
    """They take in moves that are not legal just now, so that one shape serves all positions."""

    def having(position: int, card: int) -> list[int]:
        return [*own[:position], card, *own[position + 1 :]]

    def swapping(one: int, other: int) -> _Sequel:
        cells = having(one, own[other])
        cells[other] = own[one]
        return _Sequel(cells)

    def drawing(rank: int) -> list[_Sequel]:
        placed = [
            _Sequel(having(at, rank), own[at], rank, Manner(uses_stock=True)) for at in places
        ]
        return [*placed, _Sequel(own, rank, rank, Manner(uses_stock=True, throws_away=True))]

    places = range(len(own))
    kept = [_Sequel(having(at, HELD), own[at]) for at in places]
    stays: _Tree = {Pass(): [[_Sequel(own)]]}
    flips: _Tree = {
        Flip(at): [[_Sequel(having(at, rank), turned_up=rank)] for rank in _UNSEEN]
        for at in twins or places
    }
    match phase:
        case "draw":
            stock: _Tree = {Draw("stock"): [drawing(rank) for rank in _UNSEEN]}
            discard: _Tree = {Draw("discard"): [kept]}
            knock: _Tree = {Knock(): [[_Sequel(own, manner=Manner(knocks=True))]]}
            return [stock, discard, flips, knock] if has_other_turns else [stock, discard]
        case "place":
            replaces: _Tree = {Replace(at): [[kept[at]]] for at in places}
            return [replaces | {Discard(): [[_Sequel(own, manner=Manner(throws_away=True))]]}]
        case "align":
            swaps: _Tree = {Align(*pair): [[swapping(*pair)]] for pair in permutations(places, 2)}
            return [swaps | stays]
        case "flip":
            return [flips]
        case _:
            return [flips, stays]
