from typing import Annotated, Literal

from msgspec import Meta

from games.rulesets.protocol import Move

Position = Annotated[int, Meta(ge=0, le=8, description="From 0, in reading order, three to a row.")]
Source = Literal["stock", "discard"]


class Flip(Move, tag="flip", frozen=True):
    """Turn up one of your face-down cards."""

    position: Position


class Align(Move, tag="align", frozen=True):
    """Swap a face-up card into line with another of its rank."""

    position: Position
    target: Position


class Pass(Move, tag="pass", frozen=True):
    """Decline to align, or to turn up your last card."""


class Draw(Move, tag="draw", frozen=True):
    """Take the top card of the stock or of the discard pile."""

    source: Source


class Replace(Move, tag="replace", frozen=True):
    """Put the drawn card in your grid, face up, and discard the card that was there."""

    position: Position


class Discard(Move, tag="discard", frozen=True):
    """Throw away the card that you drew from the stock."""


class Knock(Move, tag="knock", frozen=True):
    """In place of a draw, turn up all your cards and close the round."""


GolfMove = Flip | Align | Pass | Draw | Replace | Discard | Knock
