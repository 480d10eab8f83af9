"""Whether a match is over and who won: by the score, and by who left."""

from collections.abc import Collection, Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct

from games.rulesets.protocol import AnyRuleset, State

Departure = Literal["resigned", "timeout"]
Reason = Literal["played", "resigned", "timeout"]


class Result(Struct, frozen=True):
    winners: Annotated[list[int], Meta(description="The seats in first place.")]
    places: Annotated[list[int], Meta(description="By seat, from 1. Partners and ties share one.")]
    reason: Reason


def result_of(
    rules: AnyRuleset,
    state: State,
    *,
    seats: int,
    people: Collection[int],
    leavers: Mapping[int, Departure],
) -> Result | None:
    """Return None while the match goes on. `people` and `leavers` (earliest first) are seats."""
    sides = [rules.side_of(seat) for seat in range(seats)]
    whole_sides = set(sides) - {sides[seat] for seat in leavers}
    reason: Reason
    if state.to_move is None:
        reason = "played"
    elif leavers and (len(whole_sides) < 2 or all(seat in leavers for seat in people)):
        *_, reason = leavers.values()
    else:
        return None

    ranks = [(0, standing) for standing in rules.standings(state)]
    for earliness, seat in enumerate(reversed(list(leavers)), start=1):
        ranks[sides[seat]] = (earliness, 0)
    places = [1 + sum(rank < ranks[side] for rank in ranks) for side in sides]
    return Result([seat for seat in range(seats) if places[seat] == 1], places, reason)
