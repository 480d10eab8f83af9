"""Apostrophes that keep a CSV file's text as text, wherever a spreadsheet splits it into cells.

Quoting cannot do this. Split on a semicolon, a line's quotes are in the middle of a cell, where
they count for nothing.
"""

import re

# Some spreadsheets take the full-width signs too.
_FORMULA_SIGN = r"[=+\-@\uff1d\uff0b\uff0d\uff20]"

# Text that a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TAKEN_AS_TEXT = re.compile(
    rf"\s*{_FORMULA_SIGN}"
    r"""| \s*(true|false)$ | \s*[\d.][\d.,:/e+\- ]{0,31}$
    | (?=.*\d)[\d.-]*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[\d.-]*$""",
    re.IGNORECASE | re.VERBOSE,
)

# What lies between the separators that no ordinary value has.
_PIECE = re.compile(r"[^;\t\r\n]+")

# Scores and options do have the other separators, with numbers between, so there only a formula
# is stopped. A negative number in JSON, as in {"K":-2}, cannot be the start of one.
_BEFORE_INNER_FORMULA = re.compile(rf"""(?!(?<="):-\d+(?:}}|,"))[,;:|\s]"*(?={_FORMULA_SIGN})""")


def kept_as_text(text: str) -> str:
    guarded = _BEFORE_INNER_FORMULA.sub(r"\g<0>'", _PIECE.sub(_guard_piece, text))
    return f"'{guarded}" if text.startswith(("\t", "\r")) else guarded


def _guard_piece(piece: re.Match[str]) -> str:
    return f"'{piece[0]}" if _NOT_TAKEN_AS_TEXT.match(piece[0]) else piece[0]
