"""From a match to its members' results, and from results to what follows. No database."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

import msgspec

from games.counting import seats_in_record
from games.hooks import Tallied
from games.rulesets.registry import RULESETS
from games.rulesets.results import outcome_of
from games.rulesets.tally import Best, Tally

# Every game has it. As in a player's `longest_streak`, a draw keeps a run going.
WINNING_RUN = Best(name="longest_winning_run", title="Longest winning run", count="")


class Played(NamedTuple):
    """The columns of a `MemberResult` that its match alone gives. They sort in order of play."""

    finished_at: datetime
    match_id: UUID
    member_id: UUID
    ruleset: str
    side: int
    outcome: str
    tally: str

    def counts(self) -> Tally:
        """The outcome is among them, so that it adds up as the rest do."""
        return _TALLY.decode(self.tally) | {outcome_key(self.outcome): 1}


class Run(NamedTuple):
    length: int = 0
    began_at: datetime | None = None

    def after(self, played: Played) -> "Run":
        if played.outcome == "lost":
            return Run()
        return Run(self.length + 1, self.began_at or played.finished_at)


class Try(NamedTuple):
    """The columns of a `Feat`, but for its circle. Of those at one record, the least holds it."""

    rank: int
    finished_at: datetime
    member_id: UUID
    match: UUID
    ruleset: str
    name: str
    began_at: datetime


_TALLY = msgspec.json.Decoder(Tally)


def outcome_key(outcome: str) -> str:
    return f"outcome {outcome}"


def records_of(ruleset: str) -> list[Best]:
    return [*RULESETS[ruleset].statistician.records, WINNING_RUN]


def signed(best: Best, number: int) -> int:
    """A value's rank, or a rank's value."""
    return number if best.is_lowest else -number


def results_in(tallied: Tallied) -> Iterator[Played]:
    match, rules = tallied.match, tallied.match.rules
    for seat in seats_in_record(match):
        assert match.result
        assert match.finished_at
        assert seat.member
        yield Played(
            match.finished_at,
            match.id,
            seat.member,
            match.ruleset,
            rules.side_of(seat.number),
            outcome_of(rules, match.result, seat.number),
            msgspec.json.encode(tallied.tallies[seat.number]).decode(),
        )


def tries_in(played: Played, counts: Tally, run: Run) -> Iterator[Try]:
    """`run` is the member's after this match. The most of something is at least one."""
    where = played.finished_at, played.member_id, played.match_id, played.ruleset
    for best in RULESETS[played.ruleset].statistician.records:
        value = counts.get(best.count)
        if value is not None and (best.is_lowest or value > 0):
            yield Try(signed(best, value), *where, best.name, played.finished_at)
    if run.began_at:
        yield Try(-run.length, *where, WINNING_RUN.name, run.began_at)


def tries_among(results: Iterable[Played]) -> Iterator[Try]:
    """As if these, which are in order, were the only matches."""
    runs: dict[tuple[UUID, str], Run] = {}
    for played in results:
        key = played.member_id, played.ruleset
        runs[key] = runs.get(key, Run()).after(played)
        yield from tries_in(played, played.counts(), runs[key])
