"""Query strings."""

import re
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated, Any, Literal
from uuid import UUID

from msgspec import Meta, Struct

from games.models.match import Status
from games.rules.registry import RULESETS
from players.api.reading import NO_NUL
from players.problems import Fault, Invalid

if TYPE_CHECKING:
    RulesetName = str
else:
    RulesetName = Literal[tuple(RULESETS)]

Cursor = Annotated[str, NO_NUL, Meta(max_length=200)]
Version = Annotated[int, Meta(ge=0, le=2**31 - 1)]


class PageQuery(Struct, kw_only=True):
    limit: Annotated[int, Meta(ge=1, le=500)] = 100
    cursor: Annotated[Cursor | None, Meta(description="As found in `next` or `previous`.")] = None


class MatchQuery(PageQuery):
    ruleset: RulesetName | None = None
    status: Status | None = None
    my_turn: Annotated[bool | None, Meta(description="Whether it is waiting for your move.")] = None
    opponent: Annotated[UUID | None, Meta(description="Another player in the match.")] = None
    since: Annotated[
        str | None, Meta(description="Finished at or after this ISO 8601 date or time.")
    ] = None
    until: Annotated[str | None, Meta(description="Finished before this date or time.")] = None

    def filters(self) -> dict[str, Any]:
        return {
            "ruleset": self.ruleset,
            "status": self.status,
            "my_turn": self.my_turn,
            "opponent": self.opponent,
            "since": self.since and _moment("since", self.since),
            "until": self.until and _moment("until", self.until),
        }


class LobbyQuery(PageQuery):
    ruleset: RulesetName | None = None
    status: Status = "waiting"


class EntryQuery(PageQuery):
    after: Annotated[Version, Meta(description="Only entries after this version.")] = 0
    wait: Annotated[
        float, Meta(ge=0, le=30, description="Seconds to hold on for, if there is no entry yet.")
    ] = 0
    tables: Annotated[bool, Meta(description="Add your table after each entry.")] = False


def _moment(name: str, text: str) -> datetime:
    # An offset's plus sign that was not escaped in the URL arrives as a space.
    typed = re.sub(r"(:\d\d(?:\.\d+)?) (\d\d(?::?\d\d)?)$", r"\1+\2", text.upper())
    try:
        moment = datetime.fromisoformat(typed)
        return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
    except (ValueError, OverflowError):
        reason = "Must be an ISO 8601 date or time, such as 2027-01-31 or 2027-01-31T18:00Z."
        raise Invalid(Fault(name, reason)) from None
