"""Before the first draw of nine-card Golf, each seat turns up three cards and may line two up."""

from games.rulesets.cards import rank_of
from games.rulesets.golf.rules.events import CardsAligned
from games.rulesets.golf.rules.grid import in_line
from games.rulesets.golf.rules.moves import Align
from games.rulesets.golf.rules.state import GolfState, GolfStep

OPENING_FLIPS = 3


def alignments(state: GolfState, seat: int) -> list[Align]:
    ranks = [card and rank_of(card) for card in state.visible_grid(seat)]
    moves = []
    for position, rank in enumerate(ranks):
        twins = [other for other, its in enumerate(ranks) if its == rank and other != position]
        moves += [
            Align(position, target)
            for target, there in enumerate(ranks)
            if rank and there != rank and any(in_line(target, twin) for twin in twins)
        ]
    return moves


def after_flip(state: GolfState, seat: int) -> None:
    if len(state.grids[seat]) - len(state.face_down[seat]) < OPENING_FLIPS:
        return
    if alignments(state, seat):
        state.phase = "align"
    else:
        finish(state, seat)


def align(step: GolfStep, seat: int, position: int, target: int) -> None:
    state, grid = step.state, step.state.grids[seat]
    grid[position], grid[target] = grid[target], grid[position]
    face_down = state.face_down[seat]
    face_down[:] = sorted(position if each == target else each for each in face_down)
    step.events.append(CardsAligned(seat, position, target))
    finish(state, seat)


def finish(state: GolfState, seat: int) -> None:
    state.to_move = state.seat_after(seat)
    state.phase = "draw" if state.to_move == state.opener else "flip"
