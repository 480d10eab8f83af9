"""The ways that cards move."""

from games.rulesets.cards import Card
from games.rulesets.tennis.rules.events import (
    CardTurned,
    EndsChanged,
    PileShuffled,
    Role,
    ShuffleReason,
)
from games.rulesets.tennis.rules.state import TennisState, TennisStep, height_of


def turn_card(step: TennisStep, seat: int, role: Role) -> Card:
    state = step.state
    if not state.piles[seat]:
        # Unshuffled, two players with good memories could rally for ever.
        state.piles[seat], state.face_up[seat] = state.face_up[seat], []
        _shuffle_pile(step, seat, "empty_pile")
    card = state.piles[seat].pop(0)
    state.face_up[seat].append(card)
    against = state.ball if role in ("return", "challenge") else None
    value = height_of(card) if role == "smash" else None
    step.events.append(CardTurned(seat, card, role, against, value))
    step.show(card, seat, role)
    return card


def gather_rows(state: TennisState) -> None:
    for pile, row in zip(state.piles, state.face_up, strict=True):
        pile.extend(row)
        row.clear()
    state.ball = None


def change_ends(step: TennisStep) -> None:
    piles = step.state.piles
    piles[::2], piles[1::2] = piles[1::2], piles[::2]
    step.events.append(EndsChanged())


def shuffle_piles(step: TennisStep, reason: ShuffleReason) -> None:
    for seat in range(step.state.seats):
        _shuffle_pile(step, seat, reason)


def _shuffle_pile(step: TennisStep, seat: int, reason: ShuffleReason) -> None:
    state = step.state
    state.piles[seat] = state.shuffler.shuffled(state.piles[seat])
    step.events.append(PileShuffled(seat, reason))
