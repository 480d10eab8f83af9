"""The JSON text in which game-specific values are stored."""

from typing import Any

import msgspec
from msgspec.json import Decoder

from games.rulesets.protocol import Event, Move, Options, Score
from games.rulesets.registry import FAMILIES, union_of
from games.rulesets.results import Result

OPTIONS: Decoder[Options] = Decoder(union_of(FAMILIES[Options]))
MOVE: Decoder[Move] = Decoder(union_of(FAMILIES[Move]))
EVENTS: Decoder[list[Event]] = Decoder(list[union_of(FAMILIES[Event])])  # type: ignore[misc]
SCORE: Decoder[Score] = Decoder(union_of(FAMILIES[Score]))
RESULT = Decoder(Result)


def dump(value: Any) -> str | None:
    return None if value is None else msgspec.json.encode(value).decode()
