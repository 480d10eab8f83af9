"""Query strings."""

from typing import TYPE_CHECKING, Annotated, Any, Literal
from uuid import UUID

from msgspec import Meta, Struct

from core.api.paging import PAGE_SIZE, Cursor, PageQuery, PageSize
from core.moments import read_moment
from games.models.match import Status
from games.rulesets.registry import RULESETS

if TYPE_CHECKING:
    RulesetName = str
else:
    RulesetName = Literal[tuple(RULESETS)]

Version = Annotated[int, Meta(ge=0, le=2**31 - 1)]


class Period(Struct):
    since: Annotated[
        str | None, Meta(description="Finished at or after this ISO 8601 date or time.")
    ] = None
    until: Annotated[str | None, Meta(description="Finished before this date or time.")] = None

    def period(self) -> dict[str, Any]:
        return {
            "since": read_moment("since", self.since),
            "until": read_moment("until", self.until),
        }


class MatchFilters(Period):
    ruleset: RulesetName | None = None
    status: Status | None = None
    my_turn: Annotated[bool | None, Meta(description="Whether it is waiting for your move.")] = None
    playing: Annotated[
        bool | None, Meta(description="Whether it is under way and you have not left it.")
    ] = None
    opponent: Annotated[UUID | None, Meta(description="Another player in the match.")] = None

    def filters(self) -> dict[str, Any]:
        names = ("ruleset", "status", "my_turn", "playing", "opponent")
        return {name: getattr(self, name) for name in names} | self.period()


class MatchQuery(MatchFilters):
    limit: PageSize = PAGE_SIZE
    cursor: Cursor = None


class LobbyQuery(PageQuery):
    ruleset: RulesetName | None = None
    status: Status = "waiting"


class EntryQuery(PageQuery):
    after: Annotated[Version, Meta(description="Only entries after this version.")] = 0
    wait: Annotated[
        float, Meta(ge=0, le=30, description="Seconds to hold on for, if there is no entry yet.")
    ] = 0
    tables: Annotated[bool, Meta(description="Add your table after each entry.")] = False
