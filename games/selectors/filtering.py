"""What each filter means. Lists, statistics and exports all read it from here."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal
from uuid import UUID

from django.db.models import Exists, Model, OuterRef, Q
from msgspec import Struct

from games.models import Seat
from games.models.match import Status
from games.needs import TO_MOVE
from games.rulesets.bots import LEVELS
from games.rulesets.results import Outcome

Company = Literal["people", "bots"]


class Filters(Struct, frozen=True, kw_only=True):
    ruleset: str | None = None
    status: Sequence[Status] = ()
    competition: UUID | None = None
    circle: UUID | None = None
    rated: bool | None = None
    since: datetime | None = None
    until: datetime | None = None
    # These differ from one side of a match to another.
    outcome: Sequence[Outcome] = ()
    against: Company | None = None
    opponent: UUID | None = None
    # These are about the one who asks, whoever's matches they are.
    my_turn: bool | None = None
    playing: bool | None = None

    @property
    def leave_only_those_under_way(self) -> bool:
        is_by_status = bool(self.status) and {"waiting", "active"}.issuperset(self.status)
        return bool(self.my_turn or self.playing or is_by_status)

    @property
    def ask_for_everyones(self) -> bool:
        """A filter on a side is about the asker's own, and so leaves only their matches."""
        return bool(self.competition or self.circle) and not (
            self.outcome or self.against or self.opponent
        )

    def on_match(self, rows: type[Model]) -> Q:
        """For matches, or rows that have a `match`. Columns that they repeat save a join."""

        def where(lookup: str, value: object) -> Q:
            is_own = hasattr(rows, lookup.partition("__")[0])
            return Q(**{lookup if is_own else f"match__{lookup}": value})

        wanted = {
            "ruleset": self.ruleset,
            "competition": self.competition,
            "circle": self.circle,
            "status__in": self.status,
            "finished_at__gte": self.since,
            "finished_at__lt": self.until,
        }
        condition = Q(*(where(lookup, value) for lookup, value in wanted.items() if value))
        is_rated = where("rated", True) & where("rating_bar__isnull", True)
        return condition & _as_asked(self.rated, is_rated)

    def on_side(self) -> Q:
        """For seats and performances, which both have a `match`, a `side` and an `outcome`."""
        condition = Q(outcome__in=self.outcome) if self.outcome else Q()
        if not (self.against or self.opponent):
            return condition
        facing = Seat.objects.filter(match=OuterRef("match")).exclude(side=OuterRef("side"))
        if self.against:
            bots = facing.filter(kind__in=LEVELS)
            condition &= _as_asked(self.against == "bots", Q(Exists(bots)))
        if self.opponent:
            theirs = Q(player=self.opponent, is_lent=False)
            if self.circle:  # Nobody else may learn where a member sat.
                theirs |= Q(member=self.opponent)
            condition &= Q(Exists(facing.filter(theirs)))
        return condition

    def on_asker(self, asker: UUID | None) -> Q:
        """For matches."""
        if self.my_turn is None and self.playing is None:
            return Q()
        own = Seat.objects.filter(match=OuterRef("id"), player=asker)
        to_move = Q(Exists(own.filter(TO_MOVE)), status="active")
        held = Q(Exists(own.filter(is_over=False, departure=None)))
        return _as_asked(self.my_turn, to_move) & _as_asked(self.playing, held)


NO_FILTERS = Filters()


def _as_asked(wanted: bool | None, condition: Q) -> Q:
    if wanted is None:
        return Q()
    return condition if wanted else ~condition
