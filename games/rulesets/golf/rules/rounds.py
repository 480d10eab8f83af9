"""Dealing a round, passing the turn, and ending the round."""

from games.rulesets.cards import Card, Shuffler
from games.rulesets.golf.rules import opening
from games.rulesets.golf.rules.events import RoundClosed, RoundDealt, RoundEnded, StockRefilled
from games.rulesets.golf.rules.options import SIZE, GolfDeal, GolfOptions
from games.rulesets.golf.rules.scoring import (
    Ending,
    GolfScore,
    adjusted,
    cancelled_lines,
    points_of,
)
from games.rulesets.golf.rules.state import GolfState, GolfStep, turn_up
from games.rulesets.protocol import Step

# Once the low cards are all taken, cautious players would otherwise never finish.
MOST_REFILLS = 2


def start(options: GolfOptions, seats: int, shuffler: Shuffler, deal: GolfDeal | None) -> GolfStep:
    step = Step(GolfState(shuffler=shuffler, to_move=0, options=options, seats=seats))
    _deal(step, deal.deck if deal else shuffler.shuffled(options.ordered_deck()))
    return step


def end_turn(step: GolfStep, seat: int) -> None:
    state, options = step.state, step.state.options
    following = state.seat_after(seat)
    if state.closer is None and not state.face_down[seat]:
        state.closer = seat
        step.events.append(RoundClosed(seat))
    if state.closer is not None and (following == state.closer or not options.final_turn):
        _end_round(step, "closed")
    elif not state.stock and not (options.reshuffle and state.refills < MOST_REFILLS):
        _end_round(step, "empty_stock")
    else:
        if not state.stock:
            _refill_stock(step)
        state.phase, state.to_move = "draw", following


def _deal(step: GolfStep, deck: list[Card]) -> None:
    state = step.state
    size, seats = SIZE[state.options.layout], range(state.seats)
    state.grids = [deck[seat * size : (seat + 1) * size] for seat in seats]
    state.face_down = [list(range(size)) for _ in seats]
    upcard, *state.stock = deck[state.seats * size :]
    state.discards, state.closer, state.refills = [upcard], None, 0
    opening.begin(step)
    step.show(upcard, None, "upcard")
    grids = [state.visible_grid(seat) for seat in seats]
    step.events.append(RoundDealt(state.game, state.opener, grids, upcard))


def _refill_stock(step: GolfStep) -> None:
    state = step.state
    top, *rest = state.discards
    state.discards, state.stock = [top], state.shuffler.shuffled(rest[::-1])
    state.refills += 1
    step.events.append(StockRefilled(len(state.stock)))


def _end_round(step: GolfStep, ending: Ending) -> None:
    state, options = step.state, step.state.options
    for seat in range(state.seats):
        for position in list(state.face_down[seat]):
            turn_up(step, seat, position, "showdown")
    points = [points_of(grid, options) for grid in state.grids]
    scores, adjustments = adjusted(state.grids, points, state.closer, options)
    state.scores = [*state.scores, scores]
    state.totals = [total + score for total, score in zip(state.totals, scores, strict=True)]
    cancelled = [cancelled_lines(grid, options) for grid in state.grids]
    step.score = GolfScore(
        round=state.game,
        ending=ending,
        closer=state.closer,
        grids=state.grids,
        cancelled=cancelled,
        points=points,
        scores=scores,
        totals=state.totals,
        cancelled_positions=[sorted(set().union(*lines)) for lines in cancelled],
        adjustments=adjustments,
    )
    step.events.append(RoundEnded(step.score))
    if _is_last_round(state):
        state.phase, state.to_move = "over", None
    else:
        state.game += 1
        _deal(step, state.shuffler.shuffled(options.ordered_deck()))


def _is_last_round(state: GolfState) -> bool:
    limit = state.options.play_to
    return state.game == state.options.rounds or (limit is not None and max(state.totals) >= limit)
