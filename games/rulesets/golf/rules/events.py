from games.rulesets.cards import Card
from games.rulesets.golf.rules.moves import Source
from games.rulesets.golf.rules.scoring import GolfScore
from games.rulesets.protocol import Event


class RoundDealt(Event, tag="round_dealt", frozen=True):
    """The whole deck was shuffled and dealt. Face-down cards are null."""

    round: int
    opener: int
    grids: list[list[Card | None]]
    discard: Card


class CardFlipped(Event, tag="card_flipped", frozen=True):
    """A seat turned up one of its cards."""

    seat: int
    position: int
    card: Card


class CardsAligned(Event, tag="cards_aligned", frozen=True):
    """Two cards of a seat's grid changed places, each staying face up or down."""

    seat: int
    position: int
    target: int


class CardDrawn(Event, tag="card_drawn", frozen=True):
    """A seat took a card. One from the stock is null here, and shows in the drawer's table."""

    seat: int
    source: Source
    card: Card | None


class CardReplaced(Event, tag="card_replaced", frozen=True):
    """The drawn `card` went into a seat's grid, and the card that was there was `discarded`."""

    seat: int
    position: int
    card: Card
    discarded: Card


class CardDiscarded(Event, tag="card_discarded", frozen=True):
    """A seat threw away the card that it drew."""

    seat: int
    card: Card


class Knocked(Event, tag="knocked", frozen=True):
    """A seat knocked. A `card_flipped` follows for each card that it had face down."""

    seat: int


class RoundClosed(Event, tag="round_closed", frozen=True):
    """This seat is the first with every card face up."""

    seat: int


class StockRefilled(Event, tag="stock_refilled", frozen=True):
    """All the discards but the top one were shuffled into a new stock."""

    stock_size: int


class RoundEnded(Event, tag="round_ended", frozen=True):
    """Every card was shown and scored."""

    score: GolfScore


GolfEvent = (
    RoundDealt
    | CardFlipped
    | CardsAligned
    | CardDrawn
    | CardReplaced
    | CardDiscarded
    | Knocked
    | RoundClosed
    | StockRefilled
    | RoundEnded
)
