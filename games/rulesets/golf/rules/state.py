from typing import Literal

from games.rulesets.cards import Card
from games.rulesets.golf.rules.moves import Source
from games.rulesets.golf.rules.options import GolfOptions
from games.rulesets.protocol import State, Step

Phase = Literal["flip", "align", "draw", "place", "reveal", "over"]


class GolfState(State, kw_only=True):
    options: GolfOptions
    seats: int
    phase: Phase = "draw"
    grids: list[list[Card]] = []
    face_down: list[list[int]] = []  # By seat: positions, in order.
    stock: list[Card] = []
    discards: list[Card] = []
    drawn: Card | None = None
    drawn_from: Source | None = None
    closer: int | None = None
    refills: int = 0
    scores: list[list[int]] = []  # By finished round, then by seat.

    @property
    def opener(self) -> int:
        return (self.game - 1) % self.seats

    @property
    def totals(self) -> list[int]:
        return [sum(scores[seat] for scores in self.scores) for seat in range(self.seats)]

    def visible_grid(self, seat: int) -> list[Card | None]:
        """The same for everyone: nobody may look at their own face-down cards."""
        grid: list[Card | None] = list(self.grids[seat])
        for position in self.face_down[seat]:
            grid[position] = None
        return grid

    def seat_after(self, seat: int) -> int:
        return (seat + 1) % self.seats


GolfStep = Step[GolfState]


def turn_up(step: GolfStep, seat: int, position: int, role: str) -> Card:
    step.state.face_down[seat].remove(position)
    card = step.state.grids[seat][position]
    step.show(card, seat, role)
    return card
