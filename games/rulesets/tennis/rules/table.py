from typing import Annotated

from msgspec import Meta

from games.rulesets.cards import Card
from games.rulesets.protocol import Table
from games.rulesets.tennis.rules.state import Phase, TennisState


class TennisTable(Table, tag="tennis", frozen=True):
    """The same for every viewer."""

    phase: Phase
    server: Annotated[int | None, Meta(description="The seat serving this point.")]
    ball: Annotated[Card | None, Meta(description="The card to call against.")]
    face_up: Annotated[list[list[Card]], Meta(description="By seat: cards turned in this point.")]
    pile_sizes: Annotated[list[int], Meta(description="By seat.")]
    points: Annotated[list[int], Meta(description="By side, as counts: [2, 3] is 30-40.")]
    sets: Annotated[list[list[int]], Meta(description="Games by side, the current set last.")]
    tiebreak: Annotated[bool, Meta(description="Whether this game is a tie-break.")]
    challenges_left: Annotated[list[int], Meta(description="By seat.")]


def view(state: TennisState, _seat: int | None) -> TennisTable:
    return TennisTable(
        phase=state.phase,
        server=None if state.phase == "over" else state.server,
        ball=state.ball,
        face_up=state.face_up,
        pile_sizes=[len(pile) for pile in state.piles],
        points=state.points,
        sets=state.sets,
        tiebreak=state.tiebreak,
        challenges_left=state.challenges_left,
    )


def scoreline(table: TennisTable) -> str:
    return " ".join(f"{ours}\N{EN DASH}{theirs}" for ours, theirs in table.sets)
