"""What a username may be, and when two are the same."""

import re
import unicodedata

from django.core.exceptions import ValidationError

MAX_LENGTH = 64

# Letters and marks that print as nothing, with which one name could pass for another.
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)


def tidy(username: str) -> str:
    return unicodedata.normalize("NFKC", username).strip()


def key_of(username: str) -> str:
    """Equal for names that differ only in letter case or Unicode form."""
    return tidy(tidy(username).casefold())


def validate(username: str) -> None:
    for position, character in enumerate(username):
        # Many scripts write their vowels as marks, which need something to sit on.
        is_mark = position > 0 and unicodedata.category(character) in ("Mn", "Mc")
        allowed = character.isalpha() or character.isdecimal() or character in "@.+-_" or is_mark
        if not allowed or _INVISIBLE.match(character):
            name = unicodedata.name(character, f"U+{ord(character):04X}").lower()
            raise ValidationError(f"Use only letters, digits and @.+-_ (found: {name}).")
