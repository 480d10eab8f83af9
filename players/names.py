"""What a username may be, and when two are the same."""

import re
import unicodedata

from django.core.exceptions import ValidationError

MAX_LENGTH = 64

# Letters and marks that print as nothing, with which one name could pass for another.
INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)

# Each Python has its own version of Unicode. Names keep to Unicode 14, which the oldest has, so
# that every server takes the same ones. These are the gaps in it that later versions have used.
_AFTER_UNICODE_14 = (
    "\u088f\u0892-\u0897\u0c5b-\u0c5c\u0cd7-\u0cdc\u0cf3-\u0cff\u0ece-\u0ecf\u1acf-\u1aff"
    "\u1b4d-\u1b4f\u1b7f\u1c89-\u1c8f\u20c1-\u20cf\u2427-\u243f\u2b96\u2ffc-\u2fff"
    "\u31e4-\u31ef\ua7cb-\ua7cf\ua7d2\ua7d4\ua7da-\ua7f1\ufbc3-\ufbd2\ufd90-\ufd91"
    "\ufdc8-\ufdce\U000105bd-\U000105ff\U00010940-\U0001097f\U00010d3a-\U00010e5f"
    "\U00010eb2-\U00010eff\U0001123f-\U0001127f\U00011375-\U000113ff\U000116ca-\U000116ff"
    "\U00011af9-\U00011bff\U00011daa-\U00011edf\U00011ef9-\U00011faf\U0001342f"
    "\U00013439-\U000143ff\U00014647-\U000167ff\U00016b90-\U00016e3f\U00016e9b-\U00016eff"
    "\U00016ff2-\U00016fff\U000187f8-\U000187ff\U00018cd6-\U00018cff\U00018d09-\U0001afef"
    "\U0001b123-\U0001b14f\U0001b153-\U0001b163\U0001bca4-\U0001ceff\U0001d246-\U0001d2df"
    "\U0001df1f-\U0001dfff\U0001e02b-\U0001e0ff\U0001e300-\U0001e7df\U0001f6d8-\U0001f6dc"
    "\U0001f774-\U0001f77f\U0001f7d9-\U0001f7df\U0001f8b2-\U0001f8ff\U0001fa54-\U0001fa5f"
    "\U0001fa75-\U0001fa77\U0001fa87-\U0001fa8f\U0001faad-\U0001faaf\U0001fabb-\U0001fabf"
    "\U0001fac6-\U0001facf\U0001fada-\U0001fadf\U0001fae8-\U0001faef\U0001faf7-\U0001faff"
    "\U0001fbcb-\U0001fbef\U0001fbfa-\U0001ffff\U0002b739-\U0002b73f\U0002cea2-\U0002ceaf"
    "\U0002ebe1-\U0002f7ff\U0003134b-\U000e0000"
)
_KNOWN = re.compile(f"[^{_AFTER_UNICODE_14}]+")


def tidy(username: str) -> str:
    return _KNOWN.sub(lambda known: unicodedata.normalize("NFKC", known[0]), username).strip()


def key_of(username: str) -> str:
    """Equal for names that differ only in letter case or Unicode form."""
    return tidy(_KNOWN.sub(lambda known: known[0].casefold(), tidy(username)))


def validate(username: str) -> None:
    for position, character in enumerate(username):
        code = f"u+{ord(character):04x}"
        if not _KNOWN.match(character):
            raise _refusal(code)
        # Many scripts write their vowels as marks, which need something to sit on.
        is_mark = position > 0 and unicodedata.category(character) in ("Mn", "Mc")
        allowed = character.isalpha() or character.isdecimal() or character in "@.+-_" or is_mark
        if not allowed or INVISIBLE.match(character):
            raise _refusal(unicodedata.name(character, code).lower())


def _refusal(found: str) -> ValidationError:
    return ValidationError(f"Use only letters, digits and @.+-_ (found: {found}).")
