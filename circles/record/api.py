"""A circle's table, records and trends."""

from collections.abc import Collection
from typing import Annotated
from uuid import UUID

from django.http import HttpRequest
from msgspec import Meta, Struct

from circles.record import selectors
from circles.record.selectors import MOST_IN_TRENDS, CircleRecord, MemberStanding
from core.api.endpoints import Endpoint, From
from core.api.paging import PAGE_SIZE, Cursor, Page, PageSize, page_of_list
from core.api.routes import route
from core.problems import Fault, Invalid
from core.text import read_period
from games.api.queries import RulesetName
from games.models import Member
from games.selectors.filtering import Filters
from games.services.seating.members import require_member
from games.stats.trends import Trends

OwnCircle = Annotated[
    UUID, From(lambda call: require_member(call.path["circle_id"], call.caller.id).circle)
]


class AboutRecord(Struct):
    ruleset: Annotated[RulesetName | None, Meta(description="By default, all games.")] = None
    since: Annotated[
        str | None, Meta(description="Finished at or after this ISO 8601 date or time.")
    ] = None
    until: Annotated[str | None, Meta(description="Finished before this date or time.")] = None
    opponent: Annotated[
        UUID | None, Meta(description="For head to head: a member who was on another side.")
    ] = None

    def filters(self, circle: UUID) -> Filters:
        since, until = read_period(self.since, self.until)
        _require_known("opponent", [self.opponent] if self.opponent else [], circle)
        return Filters(
            circle=circle, ruleset=self.ruleset, since=since, until=until, opponent=self.opponent
        )


class RecordQuery(AboutRecord):
    limit: PageSize = PAGE_SIZE
    cursor: Cursor = None


class TrendsQuery(AboutRecord):
    member: Annotated[
        tuple[UUID, ...],
        Meta(
            max_length=MOST_IN_TRENDS,
            description=f"Repeat it for several. By default, the {MOST_IN_TRENDS} most active.",
        ),
    ] = ()


def _require_known(field: str, members: Collection[UUID], circle: UUID) -> None:
    if Member.objects.filter(circle=circle, id__in=members).count() < len(set(members)):
        raise Invalid(Fault(field, "not_found", "Give the id of a member of this circle."))


@Endpoint("list_circle_standings", "Circles")
def list_standings(
    request: HttpRequest, circle: OwnCircle, query: RecordQuery
) -> Page[MemberStanding]:
    """List the members who have played, best first.

    They go by wins, then draws, then the fewest losses. Those who have left are among them.
    """
    return page_of_list(request, query, selectors.standings(query.filters(circle)))


@Endpoint("list_circle_records", "Circles")
def list_records(request: HttpRequest, circle: OwnCircle, query: RecordQuery) -> Page[CircleRecord]:
    """List each game's records, and who holds them."""
    return page_of_list(request, query, selectors.records(query.filters(circle)))


@Endpoint("get_circle_trends", "Circles")
def get_trends(circle: OwnCircle, query: TrendsQuery) -> Trends:
    """Read members' wins over time, and how their scores are spread."""
    _require_known("member", query.member, circle)
    return selectors.trends_of(query.filters(circle), query.member)


urlpatterns = [
    route("circles/<id:circle_id>/standings/", get=list_standings),
    route("circles/<id:circle_id>/records/", get=list_records),
    route("circles/<id:circle_id>/trends/", get=get_trends),
]
