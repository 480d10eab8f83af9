"""Input that the standard library reads differently from one version of Python to the next."""

import sys
from datetime import UTC, datetime
from hashlib import sha256

import msgspec
import pytest
from django.core.exceptions import ValidationError

from core.moments import read_moment
from core.problems import Invalid
from players import names
from tests.rulesets.table_top import TableTop
from tests.support.club import PASSWORD, faults


@pytest.mark.parametrize(
    "text",
    [
        "2027-01-31T18",
        "20270131T180000",
        "2027-W04-7T18:00",
        "2027W047T1800Z",
        "2027-01-31T18:00:00,0000001",
        "2027-01-31 20:30:00 +0230",
        "2027-01-31T13:00-05",
    ],
)
def test_a_time_has_many_spellings(text):
    assert read_moment("since", text) == datetime(2027, 1, 31, 18, tzinfo=UTC)


@pytest.mark.parametrize(
    "time",
    ["24", "24:00", "18.5", "18:30.5", "18:30:15.Z", "18:30:15:5", "18:30+02:75", "18+00:00:00.5"],
)
def test_a_time_that_only_some_pythons_read_is_refused(time):
    with pytest.raises(Invalid):
        read_moment("since", f"2027-01-31T{time}")


@pytest.mark.parametrize(
    "code",
    [
        pytest.param(0x11F04, id="a Kawi letter"),
        pytest.param(0x1CCD6, id="an outlined A, which normalizes to a plain one"),
        pytest.param(0x1FAE8, id="an emoji, which has a name"),
    ],
)
def test_a_username_has_no_character_newer_than_unicode_14(club, code):
    answer = club.nobody.post("players/", {"username": f"a{chr(code)}", "password": PASSWORD})
    reason = f"Use only letters, digits and @.+-_ (found: u+{code:x})."
    assert faults(answer) == {"username": reason}


def verdict_on(username):
    try:
        names.validate(username)
    except ValidationError as refusal:
        return refusal.message
    return "allowed"


def test_every_character_is_tidied_keyed_and_judged_as_in_unicode_14():
    """The digest is Python 3.11's. On a new Python, add to `names._AFTER_UNICODE_14` to match."""
    digest = sha256()
    for code in range(sys.maxunicode + 1):
        name = f"a{chr(code)}"
        digest.update(ascii((names.tidy(name), names.key_of(name), verdict_on(name))).encode())
    assert digest.hexdigest() == "79b9b47ea37fe0e4dc09bc1642863e71bcf23e40bb2ed2a1bd289bd8a436e591"


@pytest.mark.parametrize(
    ("ruleset", "digest"), [("tennis", "acbbcb762676250b"), ("golf", "0fde5de5275bd3e8")]
)
def test_bots_play_the_same_match(ruleset, digest):
    """The digests are of Python 3.11's moves. Only a deliberate change to a bot may alter them."""
    top, moves = TableTop(ruleset, seed="every python"), []
    bots, memory = top.rules.bots, top.rules.bots.blank_memory(2)
    while not top.result:
        bots.remember(memory, top.step.events, top.options)
        moves.append(
            bots.choose(top.rules.turn(top.options, top.state), memory, ["bot"] * top.seats)
        )
        top.play(moves[-1])
    assert sha256(msgspec.json.encode(moves)).hexdigest()[:16] == digest
