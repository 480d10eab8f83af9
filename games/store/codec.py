"""The JSON text in which game-specific values are stored."""

from functools import cache
from typing import Any, NamedTuple

import msgspec
from msgspec.json import Decoder

from games.rulesets.protocol import Deal, Event, Move, Options, Score, State
from games.rulesets.registry import RULESETS, union_of
from games.rulesets.results import Result
from games.store.snapshot import Proposal, Reaction


class Decoders(NamedTuple):
    """One game's. Another game may give the same tag to a move or an event of its own."""

    options: Decoder[Options]
    deal: Decoder[Deal]
    state: Decoder[State]
    result: Decoder[Result]
    rating_changes: Decoder[list[float]]
    proposal: Decoder[Proposal]
    reactions: Decoder[list[Reaction]]
    move: Decoder[Move]
    events: Decoder[list[Event]]
    score: Decoder[Score]


@cache
def decoders_of(ruleset: str) -> Decoders:
    rules = RULESETS[ruleset]
    return Decoders(
        options=Decoder(rules.options_type),
        deal=Decoder(rules.deal_type),
        state=Decoder(rules.state_type),
        result=Decoder(Result),
        rating_changes=Decoder(list[float]),
        proposal=Decoder(Proposal),
        reactions=Decoder(list[Reaction]),
        move=Decoder(union_of(rules.move_types)),
        events=Decoder(list[union_of(rules.event_types)]),  # type: ignore[misc]
        score=Decoder(rules.score_type),
    )


def dump(value: Any) -> str | None:
    return None if value is None else msgspec.json.encode(value).decode()
