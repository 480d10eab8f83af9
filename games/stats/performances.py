"""From a match to each player's performance in it, and from performances to statistics."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple

import msgspec

from games.counting import is_in_statistics, why_not_theirs
from games.hooks import Tallied
from games.models import Performance
from games.rulesets.registry import RULESETS
from games.rulesets.results import outcome_of
from games.rulesets.tally import Tally
from games.stats import skill
from games.stats.schemas import STATISTICS_TYPES, OverallStatistics, Statistics
from games.store.snapshot import Entry, Snapshot
from players.profiles import PlayerView


class Ranked(NamedTuple):
    """A player's rating in one game."""

    value: float
    matches: int
    rank: int | None


def tally_up(match: Snapshot, log: Sequence[Entry]) -> Tallied:
    # What a stand-in did after a player left is not theirs.
    by_end = {
        end: match.rules.statistician.tally(match.options, len(match.seats), log[:end])
        for end in {seat.departure_version for seat in match.seats}
    }
    return Tallied(match, [by_end[seat.departure_version][seat.number] for seat in match.seats])


def performances_in(match: Snapshot, tallies: Sequence[Tally]) -> list[Performance]:
    if not is_in_statistics(match):
        return []
    assert match.result is not None
    assert match.finished_at is not None
    return [
        Performance(
            match_id=match.id,
            player_id=seat.player.id,
            ruleset=match.ruleset,
            finished_at=match.finished_at,
            side=match.rules.side_of(seat.number),
            outcome=outcome_of(match.rules, match.result, seat.number),
            tally=msgspec.json.encode(tallies[seat.number]).decode(),
        )
        for seat in match.seats
        if seat.player and not why_not_theirs(match, seat)
    ]


def read_tallies(stored: Iterable[str]) -> list[Tally]:
    return msgspec.json.decode(f"[{','.join(stored)}]", type=list[Tally])


def add_up(
    player: PlayerView, ruleset: str, rating: Ranked | None, rows: Sequence[tuple[str, str]]
) -> Statistics:
    """`rows` are the `outcome` and `tally` of performances, oldest first."""
    tallies = read_tallies(tally for _, tally in rows)
    rating = rating or Ranked(skill.unrated(player.id, ruleset).value, matches=0, rank=None)
    return STATISTICS_TYPES[ruleset](
        player=player,
        rating=rating.value,
        provisional=skill.is_provisional(rating.matches),
        rank=rating.rank,
        rated_matches=rating.matches,
        **results_of([outcome for outcome, _ in rows]),
        **msgspec.structs.asdict(RULESETS[ruleset].statistician.add_up(tallies)),
    )


def add_up_all(player: PlayerView, rated: Iterable[Ranked], outcomes: Sequence[str]) -> Statistics:
    rated_matches = sum(each.matches for each in rated)
    return OverallStatistics(
        player=player,
        rating=None,
        provisional=None,
        rank=None,
        rated_matches=rated_matches,
        **results_of(outcomes),
    )


def results_of(outcomes: Sequence[str]) -> dict[str, Any]:
    wins = [outcome != "lost" for outcome in outcomes]
    streaks = [len(list(run)) for won, run in groupby(wins) if won]
    return {
        "matches": len(wins),
        "wins": sum(wins),
        "losses": outcomes.count("lost"),
        "draws": outcomes.count("drawn"),
        "current_streak": streaks[-1] if wins and wins[-1] else 0,
        "longest_streak": max(streaks, default=0),
    }
