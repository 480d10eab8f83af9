"""Names that pass for others, by Unicode's confusables (UTS 39)."""

import re
import unicodedata
from functools import cache

from players.names import key_of

GUEST, DELETED, RENAMED = "guest-", "deleted-", "renamed-"
_MADE_UP = re.compile(f"({GUEST}|{DELETED}|{RENAMED})[0-9a-f]{{6,}}")
# What the server and its client call those who are not other people.
_SYSTEM_NAMES = (
    "bot",
    "you",
    *(f"{level}{gap}bot" for level in ("easy", "medium", "hard") for gap in ("_", "-", "")),
)


def skeletons_of(username: str) -> tuple[str, str]:
    """Names that share either look alike.

    There are two because a capital may pass for one letter and its small form for another.
    """
    return _whatever_the_case(username), _whatever_the_case(_skeleton(username))


def passes_for_the_systems(username: str) -> bool:
    names, starts = _reserved()
    return any(each in names or each.startswith(starts) for each in skeletons_of(username))


def is_made_up(username: str) -> bool:
    """By the club. A player may have chosen a name with the same start, before it was reserved."""
    return bool(_MADE_UP.fullmatch(username))


def is_stand_in(username: str) -> bool:
    """For a name that a moderator took away."""
    return username.startswith(RENAMED) and is_made_up(username)


@cache
def _reserved() -> tuple[frozenset[str], tuple[str, ...]]:
    """The skeletons of the club's own names, and of the starts of those that it makes up."""
    names = frozenset(map(_whatever_the_case, _SYSTEM_NAMES))
    return names, tuple(map(_whatever_the_case, (GUEST, DELETED, RENAMED)))


def _whatever_the_case(text: str) -> str:
    return _skeleton(key_of(text)).casefold()


def _skeleton(text: str) -> str:
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", text).translate(_prototypes()))


@cache
def _prototypes() -> dict[int, str]:
    """The library lists each pair both ways. The prototype is the one that others point to."""
    from confusable_homoglyphs.confusables import confusables_data  # Slow to load.

    def bare(text: str) -> str:
        return text.replace("\N{LEFT-TO-RIGHT MARK}", "")

    alike = {bare(text): [bare(each["c"]) for each in to] for text, to in confusables_data.items()}
    return {
        ord(text): other
        for text, (other, *more) in alike.items()
        if len(text) == 1 and not more and (len(other) > 1 or len(alike[other]) > 1 or other < text)
    }
