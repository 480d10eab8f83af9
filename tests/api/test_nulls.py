"""Kotlin and Dart send every field that they did not set."""

import msgspec
import pytest

from core.api import reading
from tests.support.club import faults, ok, refused, singles, url
from tests.support.deals import tennis_deal
from tests.support.schema import flat_schema, schema


def unset(model):
    return dict.fromkeys(flat_schema()["components"]["schemas"][model]["properties"])


def setup_of(match):
    return [match[name] for name in ("options", "visibility", "rated", "sandbox", "turn_seconds")]


@pytest.mark.parametrize("ruleset", ["tennis", "golf"])
@pytest.mark.parametrize(
    "more", [{}, {"seats": [], "invite": []}, {"options": {"values": {}, "ruleset": None}}]
)
def test_a_match_with_every_field_unset_is_the_default_one(north, ruleset, more):
    key = {"Idempotency-Key": "one"}
    usual = ok(north.post("matches/", {"ruleset": ruleset, "turn_seconds": None}, headers=key), 201)
    body = unset("NewMatch") | more | {"ruleset": ruleset}
    if "options" in more:
        body["options"] = unset("OptionsRequest") | more["options"]
    assert setup_of(ok(north.post("matches/", body), 201)) == setup_of(usual)
    assert ok(north.post("matches/", body, headers=key), 201)["id"] == usual["id"]


def test_a_null_is_left_out_at_any_depth(north):
    deal = unset("Deal") | {"deck": []} | tennis_deal("AC AD", "")
    assert north.create(sandbox={"seed": None, "deal": deal})["sandbox"]
    golf = north.create("golf", options={"values": {"K": None, "Q": 0}, "rounds": None})
    assert (golf["options"]["values"], golf["options"]["rounds"]) == ({"Q": 0}, 9)


def test_a_null_clock_is_still_no_clock(north):
    fields = {"seats": ["me", "open"], "options": None}
    assert north.create(**fields, turn_seconds=None)["turn_seconds"] is None
    assert north.create(**fields)["turn_seconds"] == 3 * 24 * 3600


def test_no_other_field_tells_null_from_its_default():
    """A null that a field's type takes is kept, so it has to be that field's default."""
    for name, struct in schema()["components"]["schemas"].items():
        for field, described in struct.get("properties", {}).items():
            if {"type": "null"} in described.get("anyOf", []):
                assert "default" not in described, (name, field)


@pytest.mark.parametrize("ruleset", ["tennis", "golf"])
def test_a_move_may_hold_the_fields_of_every_other_as_null(north, ruleset):
    match = north.create(ruleset)
    move = match["legal_moves"][0]
    assert ok(north.move(match, unset("Move") | move))["moves"][0]["move"] == move


@pytest.mark.parametrize(
    ("fields", "at_fault"),
    [
        ({"options": {"rounds": 3}}, "options.rounds"),
        ({"options": {"jokers": False}}, "options.jokers"),
        ({"options": {"values": {"K": 1}}}, "options.values"),
        ({"options": {"colour": None}}, "options.colour"),
        ({"options": {"direction": None}}, "options.direction"),
        ({"options": {"sets_to_win": []}}, "options.sets_to_win"),
        ({"colour": None}, "colour"),
        ({"seats": ["me", None]}, "seats.1"),
        ({"ruleset": None}, "ruleset"),
        ({"ruleset": "golf", "options": {"values": {"Z": None}}}, "options.values.Z"),
    ],
)
def test_what_is_wrong_beside_a_null_is_the_only_fault(north, fields, at_fault):
    body = unset("NewMatch") | {"ruleset": "tennis"} | fields
    assert list(faults(north.post("matches/", body))) == [at_fault]


def test_a_move_is_not_excused_a_real_an_unknown_or_a_missing_field(north, south):
    match = singles(north, south)
    for move, at_fault in [
        ({"type": "serve", "position": 0}, "move.position"),
        ({"type": "serve", "spin": None}, "move.spin"),
        ({"type": "call"}, "move.direction"),
        ({}, "move.type"),
    ]:
        assert list(faults(north.move(match, unset("Move") | move))) == [at_fault]
    refused(north.move(match, unset("Move") | {"type": "smash"}), 422, "illegal_move")


def test_a_body_with_nothing_unset_is_converted_once(north, south, monkeypatch):
    match, converted, convert = singles(north, south), [], msgspec.convert
    body = {"version": match["version"], "move": {"type": "serve"}}

    def counted(data, *arguments, **options):
        converted.append(data)
        return convert(data, *arguments, **options)

    monkeypatch.setattr(reading.msgspec, "convert", counted)
    ok(north.post(url(match, "moves"), body))
    assert converted.count(body) == 1
