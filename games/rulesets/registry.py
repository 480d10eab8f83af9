"""The games that the club plays."""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import Any

from games.rulesets.golf import GOLF
from games.rulesets.protocol import AnyRuleset, Event, Move, Options, Score, Table
from games.rulesets.tennis import TENNIS

_ALL: list[AnyRuleset] = [TENNIS, GOLF]

RULESETS = {ruleset.name: ruleset for ruleset in _ALL}

# Each base type of the protocol, with the types that stand for it in some game.
FAMILIES: dict[type, list[type]] = {
    Options: [ruleset.options_type for ruleset in _ALL],
    Table: [ruleset.table_type for ruleset in _ALL],
    Score: [ruleset.score_type for ruleset in _ALL],
    Move: [move for ruleset in _ALL for move in ruleset.move_types],
    Event: [event for ruleset in _ALL for event in ruleset.event_types],
}


def union_of(types: Iterable[type]) -> Any:
    """The type that msgspec decodes as whichever of these the tag names."""
    return reduce(or_, types)
