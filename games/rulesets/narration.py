"""A story's HTML. It is put together here, as a template takes too long over a thousand lines."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from html import escape
from typing import Any, Protocol

from games.rulesets.cards import JOKER, Card, is_red, rank_of, suit_of
from games.rulesets.protocol import Event, Move

_SUITS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


@cache
def picture(card: Card | None) -> str:
    if card is None:
        return '<span class="card back" title="face down"></span>'
    if card == JOKER:
        return '<span class="card" title="joker">★</span>'
    colour, rank = "red" * is_red(suit_of(card)), rank_of(card).replace("T", "10")
    return f'<span class="card {colour}">{rank}{_SUITS[suit_of(card)]}</span>'


@dataclass
class Chapter:
    title: str
    outcome: str = ""
    rows: list[str] = field(default_factory=list)

    @property
    def html(self) -> str:
        return "".join(self.rows)


class Script:
    """Methods take HTML. The only text in it from users is names, which `who` escapes."""

    def __init__(self, names: list[str]) -> None:
        self.names = names
        self.chapters: list[Chapter] = []
        self._who = [escape(name) for name in names]
        self.move: Move | None = None  # Of the entry that is being told.
        self._margin = ""
        self._untold: int | None = None  # The seat whose move has had no line yet.

    def turn_to(self, version: int, when: str, seat: int | None, move: Move | None) -> None:
        """Go on to the next entry of the log."""
        self.move, self._margin = move, f"<td>{version}<td>{when}"
        self._untold = seat if move else None

    def tell_move(self) -> None:
        """A move that no event told of gets a line all the same."""
        if self.move and self._untold is not None:
            name = str(self.move.__struct_config__.tag).replace("_", " ")
            self.line(self._untold, f"chooses to {name}")

    def who(self, seat: int) -> str:
        return self._who[seat]

    def stand_in(self, seat: int) -> None:
        self._who[seat] = f"(easy_bot) for {self._who[seat]}"

    def begin(self, title: str) -> None:
        self.chapters.append(Chapter(title))

    def line(self, seat: int | None, html: str) -> None:
        if not self.chapters:
            self.begin("Before the start")
        if seat == self._untold:
            self._untold = None
        who = "" if seat is None else self.who(seat)
        self.chapters[-1].rows.append(f"<tr>{self._margin}<th>{who}<td>{html}</tr>")

    def verdict(self, html: str) -> None:
        self.tell_move()
        self.chapters[-1].rows.append(f'<tr class="verdict"><td colspan="3"><td>{html}</tr>')


class Narrator(Protocol):
    """Writes one game's events into the script that it was made with."""

    def tell(self, event: Event) -> None: ...

    def scoreboard(self, table: Any) -> tuple[list[str], Sequence[Sequence[object]]]:
        """The headings, and a row for each seat."""


def grid(cards: Sequence[Card | None], caption: str, cancelled: Sequence[int] = ()) -> str:
    cells = (
        f'<span class="{"cancelled" * (position in cancelled)}">{picture(card)}</span>'
        for position, card in enumerate(cards)
    )
    drawing = f'<div class="grid">{"".join(cells)}</div>'
    return f"<figure>{drawing}<figcaption>{caption}</figcaption></figure>"
