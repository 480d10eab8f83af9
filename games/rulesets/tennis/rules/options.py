"""How a match of Tennis is set up."""

from typing import Annotated

from msgspec import Meta

from games.rulesets.cards import ORDERED_DECK, Card, deck_mismatch, is_ace
from games.rulesets.protocol import BadSetup, Deal, Options


class TennisOptions(Options, tag="tennis", frozen=True):
    sets_to_win: Annotated[int, Meta(ge=1, le=3, description="Sets that win the match.")] = 2
    games_per_set: Annotated[
        int,
        Meta(
            ge=1, le=6, description="Games that win a set, given a lead of two. With 1, one does."
        ),
    ] = 6
    tiebreak: Annotated[
        bool, Meta(description="Decide a level set by a tie-break, not by a lead of two games.")
    ] = True
    second_serve: Annotated[
        bool, Meta(description="The server may reject the first card and turn another.")
    ] = False
    winning_shots: Annotated[
        bool, Meta(description="A returner may also name the suit, to win the point outright.")
    ] = False
    challenges: Annotated[
        bool, Meta(description="Each player may retake three wrong calls a set.")
    ] = False


class TennisDeal(Deal, frozen=True):
    """Replaces the deal and the cut."""

    piles: Annotated[list[list[Card]], Meta(description="By seat, top card first.")]
    server: Annotated[int, Meta(ge=0, le=3, description="The seat that serves first.")]


def settle(options: TennisOptions, seats: int, deal: TennisDeal | None) -> TennisOptions:
    if deal is not None:
        _check_deal(deal, seats)
    return options


def _check_deal(deal: TennisDeal, seats: int) -> None:
    if deal.server >= seats:
        raise BadSetup("sandbox.deal.server", f"The server must be a seat from 0 to {seats - 1}.")
    field = "sandbox.deal.piles"
    if len(deal.piles) != seats:
        raise BadSetup(field, f"Give one pile for each of the {seats} seats.")
    if mismatch := deck_mismatch([card for pile in deal.piles for card in pile], ORDERED_DECK):
        raise BadSetup(field, f"The piles must hold the 52 cards once each: {mismatch}.")
    size, aces = 52 // seats, 4 // seats
    if any(len(pile) != size or sum(map(is_ace, pile)) != aces for pile in deal.piles):
        raise BadSetup(field, f"Each pile must have {size} cards, {aces} of them aces.")
