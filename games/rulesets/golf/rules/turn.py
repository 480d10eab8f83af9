"""What a seat may do, and what it does to the cards."""

from typing import assert_never

from games.rulesets.cards import Card
from games.rulesets.golf.rules import opening
from games.rulesets.golf.rules.events import (
    CardDiscarded,
    CardDrawn,
    CardFlipped,
    CardReplaced,
    Knocked,
)
from games.rulesets.golf.rules.moves import (
    Align,
    Discard,
    Draw,
    Flip,
    GolfMove,
    Knock,
    Pass,
    Replace,
    Source,
)
from games.rulesets.golf.rules.options import SIZE
from games.rulesets.golf.rules.rounds import end_turn
from games.rulesets.golf.rules.state import GolfState, GolfStep, turn_up

_DRAWS = (Draw("stock"), Draw("discard"))
_REPLACES = [Replace(position) for position in range(max(SIZE.values()))]


def legal_moves(state: GolfState) -> list[GolfMove]:
    seat = state.to_move
    if seat is None:
        return []
    moves: list[GolfMove] = []
    match state.phase:
        case "flip" | "reveal":
            moves += map(Flip, state.face_down[seat])
            if len(moves) == 1:
                moves.append(Pass())
        case "align":
            moves += [*opening.alignments(state, seat), Pass()]
        case "draw":
            moves += _DRAWS
            if state.options.flip_turn:
                moves += map(Flip, state.face_down[seat])
            if state.options.knock and state.closer is None:
                moves.append(Knock())
        case "place":
            moves += _REPLACES[: len(state.grids[seat])]
            if state.drawn_from == "stock":
                moves.append(Discard())
    return moves


def apply(step: GolfStep, move: GolfMove) -> None:
    state = step.state
    seat = state.to_move
    assert seat is not None
    match move:
        case Flip(position):
            _flip(step, seat, position)
        case Align(position, target):
            opening.align(step, seat, position, target)
        case Pass():
            if state.phase == "align":
                opening.finish(state, seat)
            else:
                end_turn(step, seat)
        case Draw(source):
            _draw(step, seat, source)
        case Replace(position):
            _replace(step, seat, position)
        case Discard():
            _discard(step, seat)
        case Knock():
            _knock(step, seat)
        case _:
            assert_never(move)


def _flip(step: GolfStep, seat: int, position: int) -> None:
    step.events.append(CardFlipped(seat, position, turn_up(step, seat, position, "flip")))
    if step.state.phase == "flip":
        opening.after_flip(step.state, seat)
    else:
        end_turn(step, seat)


def _knock(step: GolfStep, seat: int) -> None:
    step.events.append(Knocked(seat))
    for position in list(step.state.face_down[seat]):
        step.events.append(CardFlipped(seat, position, turn_up(step, seat, position, "knock")))
    end_turn(step, seat)


def _draw(step: GolfStep, seat: int, source: Source) -> None:
    state = step.state
    state.drawn = (state.stock if source == "stock" else state.discards).pop(0)
    state.drawn_from, state.phase = source, "place"
    step.events.append(CardDrawn(seat, source, None if source == "stock" else state.drawn))


def _replace(step: GolfStep, seat: int, position: int) -> None:
    state, grid = step.state, step.state.grids[seat]
    card, old = _put_down(step, seat, "placed"), grid[position]
    if position in state.face_down[seat]:
        turn_up(step, seat, position, "replaced")
    grid[position] = card
    state.discards.insert(0, old)
    step.events.append(CardReplaced(seat, position, card, old))
    end_turn(step, seat)


def _discard(step: GolfStep, seat: int) -> None:
    state, card = step.state, _put_down(step, seat, "discarded")
    state.discards.insert(0, card)
    step.events.append(CardDiscarded(seat, card))
    if state.options.flip_after_discard:
        state.phase = "reveal"
    else:
        end_turn(step, seat)


def _put_down(step: GolfStep, seat: int, role: str) -> Card:
    state, card = step.state, step.state.drawn
    assert card is not None
    if state.drawn_from == "stock":
        step.show(card, seat, role)
    state.drawn = state.drawn_from = None
    return card
