"""Who can play in a tournament."""

from collections import Counter
from collections.abc import Callable, Sequence
from time import process_time_ns
from typing import Any, Protocol

from games.rulesets.bots import THINKING_LEVELS, Level, Levels, best_of
from games.rulesets.protocol import AnyRuleset, Event, Move, Options, Turn
from games.tournament.calibration import Calibration


class Contestant(Protocol):
    """Plays any number of one match's seats."""

    level: Level | None  # What the others are told of it.

    def observe(self, events: Sequence[Event]) -> None: ...
    def choose(self, turn: Turn[Any, Any], levels: Levels) -> Move: ...


# Makes the contestant for a match, from its rules, options and number of seats.
Entrant = Callable[[AnyRuleset, Options, int], Contestant]


class Bot:
    def __init__(
        self, level: Level | None, rules: AnyRuleset, options: Options, seats: int
    ) -> None:
        self.level, self.bots, self.options = level, rules.bots, options
        self.memory = rules.bots.blank_memory(seats)
        self.microseconds: Counter[int] = Counter()  # How many decisions took so long.

    def observe(self, events: Sequence[Event]) -> None:
        if self.level is None or self.level in THINKING_LEVELS:
            self.bots.remember(self.memory, events, self.options)

    def choose(self, turn: Turn[Any, Any], levels: Levels) -> Move:
        began = process_time_ns()
        move = self.bots.choose(turn, self.memory, levels)
        if len(turn.legal_moves) > 1:
            self.microseconds[(process_time_ns() - began) // 1000] += 1
        return move


class HintFollower(Bot):
    """A person who plays every hint, and notes whether its odds came true."""

    def __init__(self, rules: AnyRuleset, options: Options, seats: int) -> None:
        super().__init__(None, rules, options, seats)
        self.forecast = rules.forecast
        self.calibration = Calibration()
        self.unsettled: dict[int, list[float]] = {}  # What the hints have said, by seat.

    def observe(self, events: Sequence[Event]) -> None:
        super().observe(events)
        for event in events:
            for seat in list(self.unsettled):
                real = self.forecast.outcome(event, seat)
                if real is not None:
                    for said in self.unsettled.pop(seat):
                        self.calibration.note(self.forecast.bands(said), said, real)

    def choose(self, turn: Turn[Any, Any], levels: Levels) -> Move:
        hint = best_of(self.bots.appraise(turn, self.memory, levels))
        self.unsettled.setdefault(turn.seat, []).append(self.forecast.said(hint.odds))
        return hint.move
