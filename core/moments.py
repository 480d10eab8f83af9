import re
from datetime import UTC, datetime

from core.problems import Fault, Invalid


def read_moment(name: str, text: str | None) -> datetime | None:
    """An ISO 8601 date or time, in UTC unless it says otherwise."""
    if not text:
        return None
    # An offset's plus sign that was not escaped in a URL arrives as a space.
    typed = re.sub(r"(:\d\d(?:\.\d+)?) (\d\d(?::?\d\d)?)$", r"\1+\2", text.strip().upper())
    try:
        moment = datetime.fromisoformat(typed)
        return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
    except (ValueError, OverflowError):
        reason = "Must be an ISO 8601 date or time, such as 2027-01-31 or 2027-01-31T18:00Z."
        raise Invalid(Fault(name, reason)) from None
