"""How a match of Golf is set up."""

from typing import Annotated, Literal

from msgspec import Meta, structs

from games.rulesets.cards import JOKER, ORDERED_DECK, Card, deck_mismatch
from games.rulesets.golf.rules.grid import Layout
from games.rulesets.protocol import BadSetup, Deal, Options

Rank = Literal["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "X"]

MOST_SEATS_ON_ONE_DECK: dict[Layout, int] = {"nine": 5, "six": 7}


class GolfOptions(Options, tag="golf", frozen=True):
    layout: Annotated[
        Layout, Meta(description="Nine cards in three rows, or six cards in two.")
    ] = "nine"
    rounds: Annotated[int, Meta(ge=1, le=18, description="Rounds in the match.")] = 9
    decks: Annotated[
        Annotated[int, Meta(ge=1, le=2)] | None,
        Meta(description="By default one deck for up to three seats, and two for more."),
    ] = None
    jokers: Annotated[bool, Meta(description="Add two jokers to each deck.")] = True
    values: Annotated[
        dict[Rank, Annotated[int, Meta(ge=-25, le=25)]],
        Meta(description="House values by rank. T is the ten and X the joker."),
    ] = {}
    flip_after_discard: Annotated[
        bool, Meta(description="Throwing away a drawn card turns up one of your own.")
    ] = False
    reshuffle: Annotated[
        bool, Meta(description="Refill an empty stock from the discards, at most twice a round.")
    ] = False
    final_turn: Annotated[
        bool, Meta(description="When someone has every card face up, the others get one more turn.")
    ] = True

    def ordered_deck(self) -> list[Card]:
        return [*ORDERED_DECK, *[JOKER] * (2 if self.jokers else 0)] * (self.decks or 1)


class GolfDeal(Deal, frozen=True):
    """Replaces the shuffle of the first round."""

    deck: Annotated[list[Card], Meta(description="Every card, top first.")]


def settle(options: GolfOptions, seats: int, deal: GolfDeal | None) -> GolfOptions:
    options = structs.replace(options, decks=options.decks or (1 if seats <= 3 else 2))
    most = MOST_SEATS_ON_ONE_DECK[options.layout]
    if options.decks == 1 and seats > most:
        reason = f"One deck serves at most {most} seats of {options.layout}-card Golf. Use two."
        raise BadSetup("options.decks", reason)
    deck = options.ordered_deck()
    if deal and (mismatch := deck_mismatch(deal.deck, deck)):
        reason = f"These options need a deck of exactly {len(deck)} cards: {mismatch}."
        raise BadSetup("sandbox.deal.deck", reason)
    return options
