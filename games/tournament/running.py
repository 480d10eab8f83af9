"""A whole tournament, from its command-line arguments to its report."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, fields
from functools import partial
from typing import Any, Self, TypeVar

import django

from games.rulesets.bots import LEVELS, Level
from games.rulesets.contests import Contest
from games.rulesets.protocol import AnyRuleset
from games.rulesets.registry import RULESETS
from games.tournament.calibration import Calibration
from games.tournament.contestants import Entrant
from games.tournament.fixtures import Fixture, fixtures_of
from games.tournament.strength import Strength

T = TypeVar("T")

Contests = Mapping[str, tuple[AnyRuleset, Contest]]
CONTESTS: Contests = {
    name: (rules, contest)
    for rules in RULESETS.values()
    for name, contest in rules.contests.items()
}


def add_arguments(parser: ArgumentParser, contests: Contests) -> None:
    """`--contest`, and one for each field of `Tournament` but the opponent."""
    add = parser.add_argument
    add("--contest", action="append", choices=contests, help="By default, all.")
    add("--player", choices=LEVELS, default="bot", help="Whose strength is measured.")
    add("--matches", type=_count, default=2000, help="For each contest and measure.")
    add("--seed", default="tournament", help="Match n has the seed SEED-n.")
    add("--only", choices=["strength", "calibration"], help="By default, both.")
    add("--processes", type=_count, help="By default, one for each core.")


def _count(written: str) -> int:
    if not written.isdecimal() or int(written) < 1:
        raise ArgumentTypeError("must be a whole number, at least 1.")
    return int(written)


@dataclass(frozen=True, kw_only=True)
class Tournament:
    player: Level
    opponent: Entrant
    matches: int
    seed: str
    only: str | None
    processes: int | None

    @classmethod
    def from_arguments(cls, arguments: Mapping[str, Any], *, opponent: Entrant) -> Self:
        given = {**arguments, "opponent": opponent}
        return cls(**{each.name: given[each.name] for each in fields(cls)})

    def report(self, rules: AnyRuleset, contest: Contest) -> Iterator[str]:
        """Each measure has matches of its own, as a bot may play a person differently."""
        fixtures = list(
            fixtures_of(rules, contest, self.opponent, matches=self.matches, seed=self.seed)
        )
        if self.only != "calibration":
            strength = Strength()
            for each in self._play(partial(Fixture.strength, level=self.player), fixtures):
                strength.add(each)
            yield from strength.lines()
        if self.only != "strength":
            calibration = Calibration()
            for noted in self._play(Fixture.calibration, fixtures):
                calibration.add(noted)
            yield from calibration.lines(rules.forecast)

    def _play(self, measure: Callable[[Fixture], T], fixtures: Sequence[Fixture]) -> Iterator[T]:
        if self.processes == 1:
            yield from map(measure, fixtures)
            return
        # From Python 3.14, a worker inherits nothing that this process has loaded.
        with ProcessPoolExecutor(self.processes, initializer=django.setup) as workers:
            yield from workers.map(measure, fixtures, chunksize=10)
