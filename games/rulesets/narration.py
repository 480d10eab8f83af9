"""A story's HTML. It is put together here, as a template takes too long over a thousand lines."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from html import escape

from django.utils.safestring import SafeString

from games.rulesets.cards import JOKER, Card, is_red, rank_of, suit_of
from games.store.snapshot import Entry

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
    def html(self) -> SafeString:
        return SafeString("".join(self.rows))


class Script:
    """Methods take HTML. The only text in it from users is names, which `who` escapes."""

    entry: Entry

    def __init__(self, names: list[str]) -> None:
        self.names = names
        self.chapters: list[Chapter] = []
        self._who = [escape(name) for name in names]

    def who(self, seat: int) -> str:
        return self._who[seat]

    def stand_in(self, seat: int) -> None:
        self._who[seat] = f"(easy_bot) for {self._who[seat]}"

    def begin(self, title: str) -> None:
        self.chapters.append(Chapter(title))

    def line(self, seat: int | None, html: str) -> None:
        if not self.chapters:
            self.begin("Before the start")
        when, who = (
            self.entry.created_at.isoformat(" ")[:19],
            "" if seat is None else self.who(seat),
        )
        cells = f"<td>{self.entry.version}<td>{when}<th>{who}<td>{html}"
        self.chapters[-1].rows.append(f"<tr>{cells}</tr>")

    def verdict(self, html: str) -> None:
        self.chapters[-1].rows.append(f'<tr class="verdict"><td colspan="3"><td>{html}</tr>')


def grid(cards: Sequence[Card | None], caption: str, cancelled: Sequence[int] = ()) -> str:
    cells = (
        f'<span class="{"cancelled" * (position in cancelled)}">{picture(card)}</span>'
        for position, card in enumerate(cards)
    )
    drawing = f'<div class="grid">{"".join(cells)}</div>'
    return f"<figure>{drawing}<figcaption>{caption}</figcaption></figure>"
