from collections import Counter
from collections.abc import Sequence

from games.rulesets.protocol import Event, Move
from games.rulesets.tally import Best, Figures, LogEntry, Spread, Statistician, Tally, total
from games.rulesets.tennis.rules import events, moves
from games.rulesets.tennis.rules.events import Scorecard
from games.rulesets.tennis.rules.options import TennisOptions
from games.rulesets.tennis.rules.state import height_of, seats_of, side_of

_RALLIES = Spread(name="rally", title="Shots in a rally")


class TennisFigures(Figures):
    aces: int
    serve_points: int
    serve_points_won: int
    return_points: int
    return_points_won: int
    service_games: int
    service_games_held: int
    return_games: int
    breaks: int
    calls: int
    calls_right: int
    smashes: int
    smashes_won: int
    longest_rally: int
    tiebreaks: int
    tiebreaks_won: int
    second_serves: int
    second_serves_won: int
    winning_shots: int
    winning_shots_won: int
    challenges: int
    challenges_won: int


class _Umpire:
    """Follows a match, and keeps a tally for each seat."""

    def __init__(self, options: TennisOptions, seats: int) -> None:
        self.tallies: list[Counter[str]] = [Counter() for _ in range(seats)]
        self.tiebreak_at = [options.games_per_set] * 2 if options.tiebreak else None
        self.scorecard = Scorecard()
        self.second_serve = self.calling_higher = False
        self.server = self.ball = self.shots = 0
        self.rallies: list[int] = []

    def count(self, seat: int, tries: str, successes: str, succeeded: bool) -> None:
        self.tallies[seat][tries] += 1
        self.tallies[seat][successes] += succeeded

    def see_move(self, seat: int, move: Move, outcome: list[Event]) -> None:
        turned = [height_of(e.card) for e in outcome if isinstance(e, events.CardTurned)]
        how = next((e.how for e in outcome if isinstance(e, events.PointWon)), None)
        match move:
            case moves.Serve() | moves.SecondServe():
                self.server, self.ball, self.shots = seat, turned[0], 1
                self.second_serve = isinstance(move, moves.SecondServe)
                self.tallies[seat]["aces"] += how == "ace"
            case moves.Call(direction) | moves.WinningShot(direction):
                self.calling_higher = direction == "higher"
                self.shots += 1
                self.count(seat, "calls", "calls_right", self._is_right(turned[0]))
                if isinstance(move, moves.WinningShot):
                    self.count(seat, "winning_shots", "winning_shots_won", how == "winning_shot")
            case moves.Challenge():
                self._is_right(turned[0])
                self.count(seat, "challenges", "challenges_won", how is None)
            case moves.Smash():
                self.shots += 1
                self.count(seat, "smashes", "smashes_won", how == "smash")

    def see_event(self, event: Event) -> None:
        match event:
            case events.PointWon(side=side):
                held = side == side_of(self.server)
                self.count(self.server, "serve_points", "serve_points_won", held)
                for seat in self._receivers():
                    self.count(seat, "return_points", "return_points_won", not held)
                if self.second_serve:
                    self.count(self.server, "second_serves", "second_serves_won", held)
                self.rallies.append(self.shots)
            case events.GameWon(side=side) if self.scorecard.games == self.tiebreak_at:
                for seat in range(len(self.tallies)):
                    self.count(seat, "tiebreaks", "tiebreaks_won", side == side_of(seat))
            case events.GameWon(side=side):
                held = side == side_of(self.server)
                self.count(self.server, "service_games", "service_games_held", held)
                for seat in self._receivers():
                    self.count(seat, "return_games", "breaks", not held)
        self.scorecard.mark(event)

    def _is_right(self, height: int) -> bool:
        """Judge a card against the ball. A right one becomes the ball."""
        right = height > self.ball if self.calling_higher else height < self.ball
        self.ball = height if right else self.ball
        return right

    def _receivers(self) -> range:
        return seats_of(1 - side_of(self.server), len(self.tallies))


def _tally(options: TennisOptions, seats: int, log: Sequence[LogEntry]) -> Sequence[Tally]:
    umpire = _Umpire(options, seats)
    for entry in log:
        if entry.move and entry.seat is not None:
            umpire.see_move(entry.seat, entry.move, entry.events)
            for event in entry.events:
                umpire.see_event(event)
    shared = Counter(_RALLIES.tally(umpire.rallies))
    shared["longest_rally"] = max(umpire.rallies, default=0)
    return [tally + shared for tally in umpire.tallies]  # The sum drops counts of 0.


def _add_up(tallies: Sequence[Tally]) -> TennisFigures:
    longest = max((tally.get("longest_rally", 0) for tally in tallies), default=0)
    totals = {name: total(tallies, name) for name in TennisFigures.__struct_fields__}
    return TennisFigures(**totals | {"longest_rally": longest})


TENNIS_STATISTICIAN = Statistician(
    figures_type=TennisFigures,
    tally=_tally,
    add_up=_add_up,
    records=(
        Best(name="longest_rally", title="Longest rally", count="longest_rally", is_a_figure=True),
        Best(name="most_aces", title="Most aces in a match", count="aces"),
        Best(name="most_smashes", title="Most winning smashes in a match", count="smashes_won"),
        Best(name="most_breaks", title="Most breaks of serve in a match", count="breaks"),
    ),
    spreads=(_RALLIES,),
)
