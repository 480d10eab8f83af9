"""The body of `POST matches/`: one struct for each game, with that game's options and deal."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar
from uuid import UUID

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType, field

from core.api.endpoints import Call
from core.api.nulls import share_names
from core.api.reading import NO_NUL, Body, convert, read_json
from games.api.queries import RulesetName
from games.models.match import LONGEST_TURN, SHORTEST_TURN, Visibility
from games.models.seat import LONGEST_NAME
from games.rulesets.registry import RULESETS
from games.rulesets.ruleset import AnyRuleset
from games.services.seating.creating import SeatRequest

BodyT = TypeVar("BodyT", bound=Body)

Seed = Annotated[str, NO_NUL, Meta(min_length=1, max_length=256)]
SeatName = Annotated[str, NO_NUL, Meta(max_length=LONGEST_NAME)]
TurnSeconds = Annotated[
    Annotated[int, Meta(ge=SHORTEST_TURN, le=LONGEST_TURN)] | None,
    Meta(description="Null for no clock. By default 3 days if a seat is open, else no clock."),
]
_MEMBERS = (
    "With `circle`: by seat, who plays on this device (`me`) or is invited (`open`). Unless you "
    "are listed, you are the first `me` that is null. Any member may take an `open` that is null."
)


def _usual_seats() -> list[SeatRequest]:
    return ["me", "bot"]


class NewMatch(Body, tag_field="ruleset", kw_only=True):
    """A match to create. Only `ruleset` is required."""

    options: Any
    seats: list[SeatRequest] = field(default_factory=_usual_seats)
    seat_names: Annotated[
        list[SeatName | None],
        Meta(max_length=8, description="By seat, for those who share a device. Blank for no name."),
    ] = field(default_factory=list)
    invite: Annotated[
        list[UUID], Meta(max_length=7, description="Players for whom to keep the first open seats.")
    ] = field(default_factory=list)
    circle: Annotated[UUID | None, Meta(description="One of yours, in whose record it goes.")] = (
        None
    )
    members: Annotated[list[UUID | None], Meta(max_length=8, description=_MEMBERS)] = field(
        default_factory=list
    )
    visibility: Visibility = "private"
    rated: bool = False
    turn_seconds: TurnSeconds | UnsetType = UNSET
    sandbox: Any = None

    def __post_init__(self) -> None:
        # Dart sends an unset list as an empty one.
        self.seats = self.seats or _usual_seats()

    @property
    def game(self) -> str:
        return str(self.__struct_config__.tag)


class _NamedRuleset(Struct):
    ruleset: RulesetName


def _new_match_type(rules: AnyRuleset) -> type[NewMatch]:
    game = rules.name.title()
    sandbox: Any = msgspec.defstruct(
        f"{game}Sandbox",
        [("seed", Seed | None, None), ("deal", rules.deal_type | None, None)],
        bases=(Body,),
        namespace={"__doc__": "Fixes the cards, for tests. Such a match counts for nothing."},
    )
    seats = Meta(
        description="If left out or empty, `me` and `bot`. Several `me` share a device.",
        # Only published: the game checks the number, and its refusal lists those that it takes.
        extra_json_schema={"minItems": min(rules.seat_counts), "maxItems": max(rules.seat_counts)},
    )
    return msgspec.defstruct(  # type: ignore[return-value]
        f"New{game}Match",
        [
            ("options", rules.options_type, field(default_factory=rules.options_type)),
            ("sandbox", sandbox | None, None),
            ("seats", Annotated[list[SeatRequest], seats], field(default_factory=_usual_seats)),
        ],
        bases=(NewMatch,),
        tag=rules.name,
    )


NEW_MATCH_TYPES = {name: _new_match_type(rules) for name, rules in RULESETS.items()}
share_names(rules.options_type for rules in RULESETS.values())
share_names(rules.deal_type for rules in RULESETS.values())


def read_new_match(call: Call) -> NewMatch:
    return read_by_game(call, NEW_MATCH_TYPES)


def read_by_game(call: Call, types: Mapping[str, type[BodyT]]) -> BodyT:
    data = read_json(call.request)
    return convert(data, types[convert(data, _NamedRuleset).ruleset])
