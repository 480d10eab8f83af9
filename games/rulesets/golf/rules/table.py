from typing import Annotated

from msgspec import Meta

from games.rulesets.cards import Card
from games.rulesets.golf.rules.state import GolfState, Phase
from games.rulesets.protocol import Table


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
