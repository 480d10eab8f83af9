"""From a match to each player's performance in it, and from performances to statistics."""

from collections.abc import Sequence
from itertools import groupby

import msgspec

from games.counting import no_shows
from games.models import Performance, Rating
from games.rulesets.registry import RULESETS
from games.rulesets.tally import Tally
from games.stats import ratings
from games.stats.protocol import STATISTICS_TYPES, OverallStatistics, Statistics
from games.store.snapshot import Entry, Snapshot
from players.profiles import PlayerView


def performances_in(match: Snapshot, log: Sequence[Entry]) -> list[Performance]:
    assert match.result is not None
    assert match.finished_at is not None
    tally, side_of = match.rules.statistician.tally, match.rules.side_of
    bot_sides = {side_of(seat.number) for seat in match.seats if not seat.player}
    absent = no_shows(match)
    # What a stand-in did after a player left is not theirs.
    tallies = {
        end: tally(match.options, len(match.seats), log[:end])
        for end in {seat.departure_version for seat in match.seats}
    }
    return [
        Performance(
            match_id=match.id,
            player_id=seat.player.id,
            ruleset=match.ruleset,
            finished_at=match.finished_at,
            side=side_of(seat.number),
            won=seat.number in match.result.winners,
            against_bots=bool(bot_sides - {side_of(seat.number)}),
            tally=msgspec.json.encode(tallies[seat.departure_version][seat.number]).decode(),
        )
        for seat in match.seats
        if seat.player and seat not in absent
    ]


def add_up(
    player: PlayerView, ruleset: str | None, rating: Rating | None, rows: Sequence[tuple[bool, str]]
) -> Statistics:
    """`rows` are the `won` and `tally` of performances, oldest first."""
    wins = [won for won, _ in rows]
    streaks = [len(list(run)) for won, run in groupby(wins) if won]
    kind: type[Statistics] = OverallStatistics
    figures = {}
    if ruleset:
        tallies = msgspec.json.decode(f"[{','.join(t for _, t in rows)}]", type=list[Tally])
        kind = STATISTICS_TYPES[ruleset]
        figures = msgspec.structs.asdict(RULESETS[ruleset].statistician.add_up(tallies))
        rating = rating or ratings.unrated(player.id, ruleset)
    return kind(
        player=player,
        matches=len(wins),
        wins=sum(wins),
        current_streak=streaks[-1] if wins and wins[-1] else 0,
        longest_streak=max(streaks, default=0),
        rating=rating.value if rating else None,
        rated_matches=rating.matches if rating else 0,
        **figures,
    )
