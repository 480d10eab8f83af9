from typing import Literal

from games.rulesets.cards import Suit
from games.rulesets.protocol import Move

Direction = Literal["higher", "lower"]


class Serve(Move, tag="serve", frozen=True):
    """Turn a card to start the point. An ace wins it."""


class AcceptServe(Move, tag="accept_serve", frozen=True):
    """Let the first serve stand."""


class SecondServe(Move, tag="second_serve", frozen=True):
    """Reject the first serve and turn another card."""


class Call(Move, tag="call", frozen=True):
    """Say how your next card compares with the ball, and turn it."""

    direction: Direction


class WinningShot(Move, tag="winning_shot", frozen=True):
    """A call that also names the suit. That suit wins the point; the other colour loses it."""

    direction: Direction
    suit: Suit


class Challenge(Move, tag="challenge", frozen=True):
    """Use up a challenge to turn another card for the same call."""


class ConcedePoint(Move, tag="concede_point", frozen=True):
    """Give up the point and keep your challenges."""


class Smash(Move, tag="smash", frozen=True):
    """Turn two cards. An even total wins the point and an odd one loses it."""


TennisMove = (
    Serve | AcceptServe | SecondServe | Call | WinningShot | Challenge | ConcedePoint | Smash
)
