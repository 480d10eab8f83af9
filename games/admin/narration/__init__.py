"""Each game's events in words and pictures."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from games.rulesets.golf.narration import GolfNarrator
from games.rulesets.narration import Script
from games.rulesets.protocol import Event
from games.rulesets.tennis.narration import TennisNarrator


class Narrator(Protocol):
    def tell(self, event: Event) -> None: ...

    def scoreboard(self, table: Any) -> tuple[list[str], Sequence[Sequence[object]]]:
        """The headings, and a row for each seat."""


NARRATORS: dict[str, Callable[[Script], Narrator]] = {
    "tennis": TennisNarrator,
    "golf": GolfNarrator,
}
