"""A match of Golf as it stands, and what a viewer sees of it."""

from typing import Annotated, Literal

from msgspec import Meta

from games.rulesets.cards import Card
from games.rulesets.golf.rules.moves import Source
from games.rulesets.golf.rules.options import GolfOptions
from games.rulesets.protocol import State, Step, Table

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
        return list(map(sum, zip(*self.scores, strict=True))) or [0] * self.seats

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


class GolfTable(Table, tag="golf", frozen=True):
    """Only `drawn` differs between viewers."""

    phase: Phase
    round: Annotated[int, Meta(description="From 1.")]
    grids: Annotated[
        list[list[Card | None]], Meta(description="By seat and position. Null is face down.")
    ]
    discard: Annotated[Card | None, Meta(description="The top of the discard pile.")]
    stock_size: int
    drawn: Annotated[
        Card | None, Meta(description="The card in hand. Only its drawer sees one from the stock.")
    ]
    closer: Annotated[int | None, Meta(description="The first seat with every card face up.")]
    scores: Annotated[list[list[int]], Meta(description="By finished round, then by seat.")]
    totals: Annotated[list[int], Meta(description="By seat.")]


def view(state: GolfState, seat: int | None) -> GolfTable:
    sees_drawn = state.drawn_from == "discard" or seat == state.to_move
    return GolfTable(
        phase=state.phase,
        round=state.game,
        grids=[state.visible_grid(each) for each in range(state.seats)],
        discard=state.discards[0] if state.discards else None,
        stock_size=len(state.stock),
        drawn=state.drawn if sees_drawn else None,
        closer=state.closer,
        scores=state.scores,
        totals=state.totals,
    )


def scoreline(table: GolfTable) -> str:
    return " | ".join(map(str, table.totals)).replace("-", "\N{MINUS SIGN}")
