"""Short codes that people read out and type."""

import secrets
import unicodedata

from django.db.models import Model

LENGTH = 8
# Without 0, 1, I, L and O, which are mistaken for each other.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"


def unused(among: type[Model]) -> str:
    while True:
        code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
        if not among._default_manager.filter(invite_code=code).exists():
            return code


def tidy(typed: str) -> str:
    """Case, spaces and dashes do not matter."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()
