"""For each game: any legal set-up, every well-formed move, and where its cards are."""

from collections.abc import Callable
from typing import NamedTuple

from hypothesis import strategies as st

from games.rules.cards import ORDERED_DECK, SUITS


class Setups(NamedTuple):
    seats_and_options: st.SearchStrategy
    every_move: list[dict]
    cards_in: Callable
    deck_of: Callable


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
    ),
}
