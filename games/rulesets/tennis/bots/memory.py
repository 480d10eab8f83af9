"""Counting cards. Piles are swapped and shuffled but never dealt again, so this pays all match."""

from msgspec import Struct

from games.rulesets.cards import ORDERED_DECK, Card, is_ace
from games.rulesets.protocol import Event
from games.rulesets.tennis.rules.events import (
    CardCut,
    CardTurned,
    EndsChanged,
    PileShuffled,
    PointWon,
)


class Pile(Struct):
    """From the top: cards in an unknown order, then those put underneath since the shuffle."""

    unseen_aces: int
    unseen_others: int
    shuffled: list[Card] = []  # Known to be among the first, with the unseen ones.
    in_order: list[Card] = []
    row: list[Card] = []

    @property
    def unordered(self) -> int:
        return self.unseen_aces + self.unseen_others + len(self.shuffled)


class Record(Struct, array_like=True):
    """A seat's telling calls: those on which the count and the plain strategy disagreed."""

    counted: int = 0
    plain: int = 0


class TellingCall(Struct, array_like=True):
    """Events do not say what was called, so this waits to see whether the call was right."""

    seat: int
    count_was_right: bool


class TennisMemory(Struct):
    piles: list[Pile]
    unseen: list[Card]  # Nobody knows which piles these are in.
    # Memories stored by 0.1.0 have neither of these.
    records: dict[int, Record] = {}  # By seat.
    telling_call: TellingCall | None = None


def blank(seats: int) -> TennisMemory:
    return TennisMemory([Pile(4 // seats, 48 // seats) for _ in range(seats)], list(ORDERED_DECK))


def count(memory: TennisMemory, event: Event) -> None:
    piles = memory.piles
    match event:
        case CardTurned(seat=seat, card=card):
            pile = piles[seat]
            _place(memory, pile, card)
            (pile.shuffled if pile.unordered else pile.in_order).remove(card)
            pile.row.append(card)
        case PointWon():
            for pile in piles:
                pile.in_order, pile.row = pile.in_order + pile.row, []
        case PileShuffled(seat=seat, reason="empty_pile"):
            piles[seat].shuffled, piles[seat].row = piles[seat].row, []
        case PileShuffled(seat=seat):
            piles[seat].shuffled += piles[seat].in_order
            piles[seat].in_order = []
        case EndsChanged():
            piles[::2], piles[1::2] = piles[1::2], piles[::2]
        case CardCut(seat=seat, card=card):
            _place(memory, piles[seat], card)


def chances(memory: TennisMemory, seat: int, depth: int) -> dict[Card, float]:
    """How likely each card is to be the one that lies `depth` below the top of a seat's pile."""
    pile = memory.piles[seat]
    size = pile.unordered
    if depth >= size + len(pile.in_order):
        # The pile will have run out, and been made again from all the same cards.
        pile = Pile(pile.unseen_aces, pile.unseen_others, pile.shuffled + pile.in_order + pile.row)
        size = pile.unordered
    elif depth >= size:
        return {pile.in_order[depth - size]: 1.0}
    found = dict.fromkeys(pile.shuffled, 1 / size)
    aces = [card for card in memory.unseen if is_ace(card)]
    others = [card for card in memory.unseen if not is_ace(card)]
    for pool, held in ((aces, pile.unseen_aces), (others, pile.unseen_others)):
        if held:
            found |= dict.fromkeys(pool, held / size / len(pool))
    return found


def known_order(memory: TennisMemory) -> list[list[Card]] | None:
    """Each seat's face-up row and then its pile, if the place of every card is known."""
    if memory.unseen or any(len(pile.shuffled) > 1 for pile in memory.piles):
        return None
    return [pile.row + pile.shuffled + pile.in_order for pile in memory.piles]


def _place(memory: TennisMemory, pile: Pile, card: Card) -> None:
    """Note which pile a card is in, if this is the first sight of it."""
    if card in memory.unseen:
        memory.unseen.remove(card)
        pile.shuffled.append(card)
        if is_ace(card):
            pile.unseen_aces -= 1
        else:
            pile.unseen_others -= 1
