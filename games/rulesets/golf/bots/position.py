"""What a seat knows, as plain numbers.

Points are in units of the deck's standard deviation, so that one net suits any card values.
"""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from statistics import pstdev
from typing import NamedTuple

from games.rulesets.bots import Levels, add_up
from games.rulesets.cards import JOKER, ORDERED_DECK, RANKS, Card, rank_of
from games.rulesets.golf.bots.memory import GolfMemory, Habits
from games.rulesets.golf.rules.options import GolfOptions, value_of
from games.rulesets.golf.rules.rounds import MOST_REFILLS
from games.rulesets.golf.rules.scoring import values_of
from games.rulesets.golf.rules.state import GolfTable
from games.rulesets.protocol import Turn

GolfTurn = Turn[GolfOptions, GolfTable]

RANK_COUNT = len(RANKS) + 1  # With the joker.
FACE_DOWN = RANK_COUNT  # In place of a rank.
RANK_NUMBER = {card: f"{RANKS}X".index(rank_of(card)) for card in (*ORDERED_DECK, JOKER)}
_SHOWS = dict([(None, FACE_DOWN), *RANK_NUMBER.items()])  # The rank of what a cell shows.


class Facts(NamedTuple):
    unit: float  # In points.
    stock: int  # With the cards that a refill would add.
    mean: float  # Of the unseen cards.
    is_opening: bool
    is_closed: bool
    closer: int  # Among the rivals, from the next seat on.
    last_turns: float  # The share of the rivals who are still to have theirs.
    final_turn: bool
    flip_after_discard: bool
    flip_turn: bool
    knock: bool
    keep_negatives: bool
    block_bonus: float
    closer_bonus: float
    closer_doubles: bool
    closer_penalty: float


class Rivals(NamedTuple):
    """Who the others are. Each counts for a share of 1, and a person is judged by their play."""

    easy_bots: float
    medium_bots: float
    people: float
    plainness: float
    surprises: float
    closings: float
    experience: float
    their_scores: float
    own_scores: float


class Position(NamedTuple):
    # Of each rank, the card in hand or on the discards, and then each grid from this seat's on.
    ranks: bytes
    values: bytes  # Of doubles. Bytes are quick to hash, and to make an array of.
    unseen: tuple[int, ...]  # By rank.
    facts: Facts
    rivals: Rivals


class _Deck(NamedTuple):
    unit: float
    values: dict[Card, float]
    counts: list[int]  # By rank, as are the sums of their values.
    sums: list[float]


def position_of(turn: GolfTurn, memory: GolfMemory, levels: Levels) -> Position:
    table, options = turn.table, turn.options
    deck = _deck(options.decks, options.jokers, tuple(options.values.items()))
    grids = table.grids[turn.seat :] + table.grids[: turn.seat]
    cells = list(chain(*grids))
    unseen, sums = list(deck.counts), list(deck.sums)
    for card in filter(None, (*memory.discards, table.drawn, *cells)):
        rank = RANK_NUMBER[card]
        unseen[rank] -= 1
        sums[rank] -= deck.values[card]
    mean = add_up(sums) / sum(unseen)
    cards = [table.drawn or table.discard, *cells]
    means = [total / count if count else mean for total, count in zip(sums, unseen, strict=True)]
    return Position(
        bytes(range(RANK_COUNT)) + bytes(map(_SHOWS.__getitem__, cards)),
        array("d", means + [deck.values[card] if card else mean for card in cards]).tobytes(),
        tuple(unseen),
        _facts(turn, memory, deck.unit, mean),
        _rivals(turn, memory, levels, deck.unit),
    )


@lru_cache(maxsize=512)
def _deck(decks: int | None, jokers: bool, house_values: Sequence[tuple[str, int]]) -> _Deck:
    options = GolfOptions(decks=decks, jokers=jokers, values=dict(house_values))
    cards, values = options.ordered_deck(), values_of(options)
    unit = max(pstdev(value_of(card, values) for card in cards), 1.0)
    deck = _Deck(unit, {}, [0] * RANK_COUNT, [0.0] * RANK_COUNT)
    for card in cards:
        deck.values[card] = value_of(card, values) / unit
        deck.counts[RANK_NUMBER[card]] += 1
        deck.sums[RANK_NUMBER[card]] += deck.values[card]
    return deck


def _facts(turn: GolfTurn, memory: GolfMemory, unit: float, mean: float) -> Facts:
    table, options, seats = turn.table, turn.options, len(turn.table.grids)
    refills = options.reshuffle * (MOST_REFILLS - memory.refills)
    closer = 0 if table.closer is None else (table.closer - turn.seat - 1) % seats
    return Facts(
        unit=unit,
        stock=table.stock_size + refills * (table.stock_size + len(memory.discards)),
        mean=mean,
        is_opening=table.phase in ("flip", "align"),
        is_closed=table.closer is not None,
        closer=closer,
        last_turns=closer / (seats - 1),
        final_turn=options.final_turn,
        flip_after_discard=options.flip_after_discard,
        flip_turn=options.flip_turn,
        knock=options.knock,
        keep_negatives=options.keep_negatives,
        block_bonus=options.block_bonus / unit,
        closer_bonus=options.closer_bonus / unit,
        closer_doubles=options.closer_doubles,
        closer_penalty=options.closer_penalty / unit,
    )


def _rivals(turn: GolfTurn, memory: GolfMemory, levels: Levels, unit: float) -> Rivals:
    table, seats, rounds = turn.table, len(levels), len(turn.table.scores)
    others = [level for seat, level in enumerate(levels) if seat != turn.seat]
    people = [seat for seat, level in enumerate(levels) if seat != turn.seat and level is None]
    habits = [memory.habits.get(seat, Habits()) for seat in people]
    # The sums are shrunk towards nothing, as if a few blank rounds and draws had come first.
    per_round = 1 / (rounds + 2)
    sums = (
        others.count("easy_bot"),
        others.count("medium_bot"),
        len(people),
        add_up(each.draws / (each.draws + 5) for each in habits if not each.surprises),
        add_up(4 * each.surprises / (each.draws + 10) for each in habits),
        sum(each.closings * seats - rounds for each in habits) * per_round,
        len(people) * rounds * per_round,
        sum(table.totals[seat] for seat in people) * per_round / unit / 4,
        len(people) * table.totals[turn.seat] * per_round / unit / 4,
    )
    return Rivals(*[each / len(others) for each in sums])
