"""Short codes that people read out and type."""

import secrets
import unicodedata

from games.models import Match

LENGTH = 8
# Without 0, 1, I, L and O, which are mistaken for each other.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"


def unused() -> str:
    while True:
        code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
        if not Match.objects.filter(invite_code=code).exists():
            return code


def tidy(typed: str) -> str:
    """Case, spaces and dashes do not matter."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()
