"""Short texts that users write."""

import re

from core.problems import Fault, Invalid

# Controls, line breaks, and the marks that would turn the text around a name backwards.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def one_line(field: str, written: str) -> str:
    if _UNPRINTABLE.search(text := written.strip()):
        raise Invalid(Fault(field, "malformed", "Must be one line, with no control characters."))
    return text
