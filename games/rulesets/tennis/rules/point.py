"""One point, from the serve to the shot that ends it."""

from typing import assert_never

from games.rulesets.cards import SUITS, Card, Suit, is_ace, is_red, suit_of
from games.rulesets.tennis.rules.events import BallUpInTheAir
from games.rulesets.tennis.rules.moves import (
    AcceptServe,
    Call,
    Challenge,
    ConcedePoint,
    Direction,
    SecondServe,
    Serve,
    Smash,
    TennisMove,
    WinningShot,
)
from games.rulesets.tennis.rules.piles import turn_card
from games.rulesets.tennis.rules.scoring import lose_point, win_point
from games.rulesets.tennis.rules.state import Phase, TennisState, TennisStep, height_of

_CALLS = (Call("higher"), Call("lower"))
_WINNING_SHOTS = tuple(WinningShot(call.direction, suit) for call in _CALLS for suit in SUITS)
_MOVES: dict[Phase, tuple[TennisMove, ...]] = {
    "serve": (Serve(),),
    "second_serve": (AcceptServe(), SecondServe()),
    "rally": _CALLS,
    "challenge": (Challenge(), ConcedePoint()),
    "smash": (Smash(),),
    "over": (),
}


def legal_moves(state: TennisState) -> tuple[TennisMove, ...]:
    if state.phase == "rally" and state.options.winning_shots:
        return _CALLS + _WINNING_SHOTS
    return _MOVES[state.phase]


def apply(step: TennisStep, move: TennisMove) -> None:
    state = step.state
    seat = state.to_move
    assert seat is not None
    missed_call, state.missed_call = state.missed_call, None
    match move:
        case Serve() | SecondServe():
            _serve(step, seat)
        case AcceptServe():
            _pass_ball(state, seat, "rally")
        case Call(direction):
            _judge(step, seat, turn_card(step, seat, "return"), direction)
        case WinningShot(direction, suit):
            _judge(step, seat, turn_card(step, seat, "return"), direction, suit)
        case Challenge():
            assert missed_call is not None
            state.challenges_left[seat] -= 1
            _judge(step, seat, turn_card(step, seat, "challenge"), missed_call)
        case ConcedePoint():
            lose_point(step, seat, "wrong_call")
        case Smash():
            _smash(step, seat)
        case _:
            assert_never(move)


def is_miss(height: int, ball: int, direction: Direction) -> bool:
    """Whether a card is the other way from the call. A level one is not."""
    return height < ball if direction == "higher" else height > ball


def is_in_the_net(card: Card, suit: Suit) -> bool:
    return is_red(suit) != is_red(suit_of(card))


def _serve(step: TennisStep, seat: int) -> None:
    state = step.state
    state.ball = turn_card(step, seat, "serve")
    if is_ace(state.ball):
        win_point(step, seat, "ace")
    elif state.phase == "serve" and state.options.second_serve:
        state.phase = "second_serve"
    else:
        _pass_ball(state, seat, "rally")


def _judge(
    step: TennisStep, seat: int, card: Card, direction: Direction, suit: Suit | None = None
) -> None:
    state = step.state
    assert state.ball is not None
    height, ball = height_of(card), height_of(state.ball)
    if suit and is_in_the_net(card, suit):
        lose_point(step, seat, "net")
    elif height == ball:
        state.ball = card
        _pass_ball(state, seat, "smash")
        step.events.append(BallUpInTheAir(state.seat_after(seat)))
    elif is_miss(height, ball, direction):
        if state.phase == "rally" and state.challenges_left[seat]:
            state.phase, state.missed_call = "challenge", direction
        else:
            lose_point(step, seat, "wrong_call")
    elif suit == suit_of(card):
        win_point(step, seat, "winning_shot")
    else:
        state.ball = card
        _pass_ball(state, seat, "rally")


def _smash(step: TennisStep, seat: int) -> None:
    total = sum(height_of(turn_card(step, seat, "smash")) for _ in range(2))
    if total % 2 == 0:
        win_point(step, seat, "smash")
    else:
        lose_point(step, seat, "missed_smash")


def _pass_ball(state: TennisState, seat: int, phase: Phase) -> None:
    state.to_move, state.phase = state.seat_after(seat), phase
