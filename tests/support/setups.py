"""For each game: any legal set-up, every well-formed move, and where its cards are."""

from collections.abc import Callable
from typing import NamedTuple

from hypothesis import strategies as st

from games.rulesets.cards import ORDERED_DECK, RANKS, SUITS, is_ace
from tests.support.deals import tennis_deal


class Setups(NamedTuple):
    seats_and_options: st.SearchStrategy
    every_move: list[dict]
    cards_in: Callable
    deck_of: Callable
    # (options, seats, chance): a sandbox deal.
    deal: Callable
    # (state, seat, deal): the cards that the seat cannot see. Needs to hold only in the first game.
    unseen: Callable
    # Only cards of one kind can change places in a deal.
    kind_of: Callable


def unseen_in_tennis(state, seat, deal):
    # Turned cards go back under the pile, so its top card marks how far the deal has been seen.
    piles = zip(state.piles, deal["piles"], strict=True)
    return [card for pile, dealt in piles if pile for card in dealt[dealt.index(pile[0]) :]]


def unseen_in_golf(state, seat, deal):
    face_down = [state.grids[s][p] for s in range(state.seats) for p in state.face_down[s]]
    in_hand = [state.drawn] if state.drawn_from == "stock" and seat != state.to_move else []
    return face_down + in_hand + state.stock


def golf_deck(options):
    return [*ORDERED_DECK, *["XX"] * (2 * options.jokers)] * options.decks


@st.composite
def golf_setups(draw):
    seats, layout = draw(st.integers(2, 8)), draw(st.sampled_from(["nine", "six"]))
    decks = [None, 2] if seats > {"nine": 5, "six": 7}[layout] else [None, 1, 2]
    switches = ("jokers", "flip_after_discard", "reshuffle", "final_turn")
    switches += ("flip_turn", "knock", "keep_negatives", "closer_doubles")
    amounts = ("block_bonus", "closer_bonus", "closer_penalty")
    keys = st.sampled_from(RANKS + "X") | st.sampled_from(ORDERED_DECK)
    return seats, {
        "layout": layout,
        "rounds": draw(st.integers(1, 3) | st.integers(1, 18 if seats < 4 else 4)),
        "decks": draw(st.sampled_from(decks)),
        "values": draw(st.dictionaries(keys, st.integers(-25, 25))),
        "opening_flips": draw(st.none() | st.integers(0, 3)),
        "play_to": draw(st.none() | st.integers(10, 500)),
        **{amount: draw(st.just(0) | st.integers(0, 50)) for amount in amounts},
        **{switch: draw(st.booleans()) for switch in switches},
    }


DIRECTIONS = ("higher", "lower")

SETUPS = {
    "tennis": Setups(
        seats_and_options=st.tuples(
            st.sampled_from([2, 4]),
            st.fixed_dictionaries(
                {
                    "sets_to_win": st.integers(1, 3),
                    "games_per_set": st.integers(1, 6),
                    "tiebreak": st.booleans(),
                    "second_serve": st.booleans(),
                    "winning_shots": st.booleans(),
                    "challenges": st.booleans(),
                }
            ),
        ),
        every_move=[
            *({"type": name} for name in ("serve", "accept_serve", "second_serve", "smash")),
            *({"type": name} for name in ("challenge", "concede_point")),
            *({"type": "call", "direction": direction} for direction in DIRECTIONS),
            *(
                {"type": "winning_shot", "direction": direction, "suit": suit}
                for direction in DIRECTIONS
                for suit in SUITS
            ),
        ],
        cards_in=lambda state: [card for cards in state.piles + state.face_up for card in cards],
        deck_of=lambda options: ORDERED_DECK,
        deal=lambda options, seats, chance: {
            "piles": [
                chance.sample(pile, len(pile)) for pile in tennis_deal(*[""] * seats)["piles"]
            ],
            "server": chance.randrange(seats),
        },
        unseen=unseen_in_tennis,
        kind_of=is_ace,
    ),
    "golf": Setups(
        seats_and_options=golf_setups(),
        every_move=[
            *({"type": name} for name in ("pass", "discard", "knock")),
            *({"type": "draw", "source": source} for source in ("stock", "discard")),
            *({"type": name, "position": p} for name in ("flip", "replace") for p in range(9)),
            *({"type": "align", "position": p, "target": t} for p in range(9) for t in range(9)),
        ],
        cards_in=lambda state: [
            *(card for grid in state.grids for card in grid),
            *state.stock,
            *state.discards,
            *([state.drawn] if state.drawn else []),
        ],
        deck_of=golf_deck,
        deal=lambda options, seats, chance: {
            "deck": chance.sample(golf_deck(options), len(golf_deck(options)))
        },
        unseen=unseen_in_golf,
        kind_of=lambda card: card == "XX",
    ),
}
