"""Keeping a circle's record in step with its matches, in the transaction that changes them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

import msgspec
from django.db import transaction
from django.db.models import Exists, OuterRef

from circles.record.models import Feat, MemberResult
from circles.record.reckoning import Played, Run, Try, results_in, tries_in
from circles.record.selectors import last_before
from core import database
from core.sql import MOST_KEYS, Row, for_sql, inserting, run, updating
from games.hooks import Tallied
from games.models import Match, Member
from games.rulesets.registry import RULESETS
from games.rulesets.tally import Tally, summed
from games.selectors.matches import in_batches
from games.services.play.changing import lock_rows
from games.services.ratings import tallies_of
from games.store import reading
from games.store.snapshot import Snapshot

_EVER = datetime(2000, 1, 1, tzinfo=UTC)
_RECKONED = ("run", "run_began_at", "sums")


def count(tallied: Sequence[Tallied]) -> None:
    new: dict[tuple[UUID, str], list[Played]] = defaultdict(list)
    for each in tallied:
        if each.match.circle and (results := list(results_in(each))):
            new[each.match.circle, each.match.ruleset] += results
    for (circle, ruleset), results in sorted(new.items()):
        members = {each.member_id for each in results}
        _reckon(circle, ruleset, members, since=min(results).finished_at, new=results)


def discount(voided: Sequence[Snapshot]) -> None:
    for match in voided:
        if match.circle and match.finished_at:
            _lock(match.circle)
            MemberResult.objects.filter(match=match.id).delete()
            members = [seat.member for seat in match.seats if seat.member]
            _reckon(match.circle, match.ruleset, members, since=match.finished_at)


def recount_records() -> None:
    """From the log, while people play. Only what differs is written, a little at a time."""
    for circle in Member.objects.values_list("circle", flat=True).order_by("circle").distinct():
        finished = Match.objects.filter(circle=circle, status="finished")
        for match_ids in in_batches(finished, size=50):
            _recount(circle, match_ids)
        for member in Member.objects.filter(circle=circle).values_list("id", flat=True):
            for ruleset in RULESETS:
                _mend(circle, ruleset, member)
    # Those of a match that finished just as its circle was deleted.
    for model in (MemberResult, Feat):
        left = model.objects.filter(~Exists(Member.objects.filter(id=OuterRef("member"))))
        model.objects.filter(id__in=list(left.values_list("id", flat=True))).delete()


def _recount(circle: UUID, match_ids: Sequence[UUID]) -> None:
    """The sums and the runs are left to `_mend`."""
    tallied = tallies_of(reading.load_in_order(match_ids))
    right = {played for each in tallied for played in results_in(each)}
    stored = MemberResult.objects.filter(match__in=match_ids)
    if set(stored.values_list(*Played._fields)) == right:
        return
    with transaction.atomic():
        lock_rows(match_ids)  # So that none is voided after it has been asked below.
        _lock(circle)
        standing = Match.objects.filter(id__in=match_ids, voided=False)
        kept = set(standing.values_list("id", flat=True))
        old = {row[:2]: row[2:] for row in stored.values_list("match", "member", *_RECKONED)}
        stored.delete()
        rows = [
            _row(each, old.get((each.match_id, each.member_id), (0, None, "{}")))
            for each in right
            if each.match_id in kept
        ]
        for statement in inserting(MemberResult, rows):
            run(*statement)
    database.let_others_write()


def _mend(circle: UUID, ruleset: str, member: UUID) -> None:
    if not _Reckoning(circle, ruleset, [member], _EVER).is_stored:
        with transaction.atomic():
            _reckon(circle, ruleset, [member], since=_EVER)
        database.let_others_write()


def _lock(circle: UUID) -> None:
    """Each result builds on the one before. This comes after matches, and before ratings."""
    database.lock(f"record of {circle}")


def _reckon(
    circle: UUID,
    ruleset: str,
    members: Collection[UUID],
    *,
    since: datetime,
    new: Sequence[Played] = (),
) -> None:
    _lock(circle)
    _Reckoning(circle, ruleset, members, since, new).store()


class _Reckoning:
    """What must be written for some members' sums, runs and feats to be right from a moment on.

    A match that has just finished is nearly always their latest, and so changes no other row.
    """

    def __init__(
        self,
        circle: UUID,
        ruleset: str,
        members: Collection[UUID],
        since: datetime,
        new: Sequence[Played] = (),
    ) -> None:
        self._circle = circle
        self._runs: dict[UUID, Run] = defaultdict(Run)
        self._sums: dict[UUID, Tally] = defaultdict(dict)
        self._new: list[Row] = []
        self._changed: list[Row] = []
        self._missing: set[Try] = set()
        self._wrong: list[int] = []

        known = Member.objects.filter(id__in=members)
        latest = dict(known.values_list("id", last_before(since, ruleset, "id")))
        before = MemberResult.objects.filter(id__in=filter(None, latest.values()))
        for member, length, began_at, sums in before.values_list("member", *_RECKONED):
            self._runs[member] = Run(length, began_at)
            self._sums[member] = msgspec.json.decode(sums)

        later = {"member__in": list(latest), "ruleset": ruleset, "finished_at__gte": since}
        rows = MemberResult.objects.filter(**later).values_list(*Played._fields, *_RECKONED)
        stored = {Played._make(row[: -len(_RECKONED)]): row[-len(_RECKONED) :] for row in rows}
        # A circle that has been deleted has no members.
        for played in sorted([*stored, *(each for each in new if each.member_id in latest)]):
            self._follow(played, stored.get(played))
        if stored or not new:
            self._compare(Feat.objects.filter(**later).values_list("id", *Try._fields))

    def _follow(self, played: Played, stored: tuple[Any, ...] | None) -> None:
        member, counts = played.member_id, played.counts()
        self._runs[member] = self._runs[member].after(played)
        self._sums[member] = summed([self._sums[member], counts])
        right = (*self._runs[member], msgspec.json.encode(self._sums[member]).decode())
        if right != stored:
            (self._changed if stored else self._new).append(_row(played, right))
        self._missing.update(tries_in(played, counts, self._runs[member]))

    def _compare(self, stored: Iterable[tuple[Any, ...]]) -> None:
        for key, *columns in stored:
            if (feat := Try._make(columns)) in self._missing:
                self._missing.remove(feat)
            else:
                self._wrong.append(key)

    @property
    def is_stored(self) -> bool:
        return not (self._new or self._changed or self._missing or self._wrong)

    def store(self) -> None:
        for first in range(0, len(self._wrong), MOST_KEYS):
            Feat.objects.filter(id__in=self._wrong[first : first + MOST_KEYS]).delete()
        feats = [_for_sql(each._asdict() | {"circle": self._circle}) for each in self._missing]
        for statement in (
            *inserting(MemberResult, self._new),
            *updating(MemberResult, self._changed, by=("match_id", "member_id")),
            *inserting(Feat, feats),
        ):
            run(*statement)


def _row(played: Played, reckoned: Sequence[Any]) -> Row:
    return _for_sql(played._asdict() | dict(zip(_RECKONED, reckoned, strict=True)))


def _for_sql(row: Row) -> Row:
    return {name: for_sql(value) for name, value in row.items()}
