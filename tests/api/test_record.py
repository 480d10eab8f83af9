import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.support.club import ONE_GAME, PASSWORD, ok, refused, singles, url
from tests.support.deals import tennis_deal


@pytest.fixture
def verify(tmp_path):
    def verify(record):
        path, output = tmp_path / "record.json", StringIO()
        path.write_bytes(record if isinstance(record, bytes) else json.dumps(record).encode())
        call_command("verify_record", str(path), stdout=output)
        return output.getvalue()

    return verify


@pytest.fixture
def record(north):
    match = north.play_out(north.create(options=ONE_GAME, sandbox={"seed": "record"}))
    return ok(north.get(url(match, "record")))


def test_there_is_no_record_until_the_match_is_over(north):
    refused(north.get(url(north.create(), "record")), 409, "match_not_over")


def test_a_true_record_holds(verify, record):
    assert record["format"] == 1
    winner, moves = record["result"]["winners"][0], len(record["moves"]) - 1
    assert f"holds: {moves} moves, won by seat {winner} (played)" in verify(record)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_holds_as_windows_saves_it(verify, record, encoding):
    assert "holds" in verify(json.dumps(record, indent=2).replace("\n", "\r\n").encode(encoding))


def test_resigned_and_cancelled_matches_hold(verify, north, south):
    resigned = north.resign(
        north.play(singles(north, south, sandbox={"deal": tennis_deal("", "")}))
    )
    assert "won by seat 1 (resigned)" in verify(ok(north.get(url(resigned, "record"))))
    cancelled = south.join(north.create(seats=["me", "open", "open", "open"]))
    north.delete("players/me/", {"current_password": PASSWORD})
    assert "0 moves, abandoned" in verify(ok(south.get(url(cancelled, "record"))))


def first_call(record):
    return next(each for each in record["moves"][1:] if each["move"]["type"] == "call")


@pytest.mark.parametrize(
    ("tamper", "complaint"),
    [
        (lambda record: record.update(seed="other"), "seed does not match"),
        (lambda record: record.update(format=2), "format 1"),
        (lambda record: record.update(ruleset="snap"), "unknown"),
        (lambda record: record.update(status="abandoned"), "status"),
        (lambda record: record.pop("moves"), "moves"),
        (lambda record: record["moves"].pop(), "stops before the end"),
        (lambda record: record["moves"].pop(2), "Entry 3: it is numbered 4"),
        (lambda record: record["moves"][1]["events"][0].update(card="XX"), "Entry 2: the events"),
        (lambda record: record["moves"][1].update(seat=3), "Entry 2: it was the turn of"),
        (lambda record: record["moves"][1].update(kind="join"), "Entry 2: only a move"),
        (lambda record: record["moves"][1].update(kind="join", move=None), "Entry 2: no join"),
        (lambda record: record["seats"][0].update(kind="open"), "Seat 0"),
        (lambda record: first_call(record).update(move={"type": "smash"}), "not legal"),
        (lambda record: first_call(record).update(move={"type": "volley"}), "volley"),
        (lambda record: record["result"].update(winners=[0, 1]), "result should be"),
        (lambda record: record["table"].update(sets=[[6, 0]]), "final table"),
        (lambda record: record["seats"][0].update(left="timeout"), "Seat 0"),
        (lambda record: record["seats"].pop(), "2 or 4 seats"),
    ],
)
def test_a_false_record_is_caught(verify, record, tamper, complaint):
    tamper(record)
    with pytest.raises(CommandError, match=complaint):
        verify(record)


@pytest.mark.parametrize("content", [b"", b"[]", b"\xff\xfe\x00", b"[" * 100_000], ids=len)
def test_a_file_that_is_no_record_is_named_as_such(verify, content):
    with pytest.raises(CommandError, match="not a match record"):
        verify(content)
