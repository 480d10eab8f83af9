"""Whether a match is over and who won: by the score, and by who left."""

from collections.abc import Collection, Mapping, Sequence
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from games.rulesets.protocol import State
from games.rulesets.ruleset import AnyRuleset

Departure = Literal["resigned", "timeout"]
Curtailment = Literal["agreed", "move_limit"]
Reason = Literal["played", Departure, Curtailment]
Outcome = Literal["won", "lost", "drawn"]


class Result(Struct, frozen=True):
    winners: Annotated[list[int], Meta(description="The seats in first place.")]
    places: Annotated[list[int], Meta(description="By seat, from 1. Partners and ties share one.")]
    reason: Reason


class _Rank(NamedTuple):
    """What a side is placed by. Lower is better."""

    leaving: int  # 0 for a side that stayed, 1 for the latest to leave, and so on.
    standing: int


def result_of(
    rules: AnyRuleset,
    state: State,
    *,
    seats: int,
    people: Collection[int],
    leavers: Mapping[int, Departure],
    cut_short: Curtailment | None = None,
) -> Result | None:
    """Return None while the match goes on.

    `people` are the seats in which a person sat. `leavers` are those of them that were left, and
    how, earliest first.
    """
    if state.to_move is None:
        reason: Reason = "played"
    elif leavers and _too_few_remain(rules, seats, people, leavers):
        reason = list(leavers.values())[-1]
    elif cut_short:
        reason = cut_short
    else:
        return None
    places = _places(rules, state, seats, list(leavers))
    winners = [seat for seat, place in enumerate(places) if place == 1]
    return Result(winners, places, reason)


def outcome_of(rules: AnyRuleset, result: Result, seat: int) -> Outcome:
    """A draw is a first place that is shared with another side."""
    if seat not in result.winners:
        return "lost"
    return "won" if len(set(map(rules.side_of, result.winners))) == 1 else "drawn"


def _too_few_remain(
    rules: AnyRuleset, seats: int, people: Collection[int], leavers: Collection[int]
) -> bool:
    """Play goes on only with a person at the table, and two sides that nobody has left."""
    sides = {rules.side_of(seat) for seat in range(seats)}
    whole_sides = sides - {rules.side_of(seat) for seat in leavers}
    everyone_left = all(seat in leavers for seat in people)
    return everyone_left or len(whole_sides) < 2


def _places(rules: AnyRuleset, state: State, seats: int, leavers: Sequence[int]) -> list[int]:
    """By seat. Whole sides are placed by the score. Below them, the first to leave comes last."""
    ranks = [_Rank(leaving=0, standing=standing) for standing in rules.standings(state)]
    for leaving, seat in enumerate(reversed(leavers), start=1):
        ranks[rules.side_of(seat)] = _Rank(leaving, standing=0)
    places_by_side = [1 + sum(other < rank for other in ranks) for rank in ranks]
    return [places_by_side[rules.side_of(seat)] for seat in range(seats)]
