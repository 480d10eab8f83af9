"""Each game's events in words and pictures."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from games.admin.narration.golf import GolfNarrator
from games.admin.narration.markup import Script
from games.admin.narration.tennis import TennisNarrator
from games.rules.protocol import Event


class Narrator(Protocol):
    def tell(self, event: Event) -> None: ...

    def scoreboard(self, table: Any) -> tuple[list[str], Sequence[Sequence[object]]]:
        """The headings, and a row for each seat."""


NARRATORS: dict[str, Callable[[Script], Narrator]] = {
    "tennis": TennisNarrator,
    "golf": GolfNarrator,
}
