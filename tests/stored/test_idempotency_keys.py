"""A request that was first sent to an earlier release can be repeated."""

import json
from hashlib import sha256
from importlib import import_module
from pathlib import Path

import msgspec
from django.db.migrations.loader import MigrationLoader

from games.api.idempotency import idempotency_of
from games.api.new_match import NEW_MATCH_TYPES
from games.models import Match
from games.rulesets.tennis.rules.options import TennisOptions
from tests.support.club import faults, ok

# Each request, what was then done to its match, and the columns that 0.1.0 wrote for it.
REQUESTS = json.loads((Path(__file__).parent / "0.1.0/idempotency.json").read_text())
MIGRATION = "0003_request_digests"


def test_the_keys_of_0_1_0_find_their_matches_once_migrated(north, south, monkeypatch):
    def send(number, body):
        return north.post("matches/", body, headers={"Idempotency-Key": f"key-{number}"})

    acts = {
        "join": (south, "join"),
        "leave": (south, "leave"),
        "start": (north, "start"),
        "cancel": (north, "leave"),
    }
    created = []
    for number, request in enumerate(REQUESTS):
        match = ok(send(number, request["body"]), 201)
        for player, action in map(acts.get, request["then"]):
            player.act(match, action).raise_for_status()
        Match.objects.filter(id=match["id"]).update(**request["columns"])
        created.append(match["id"])
    keyless = north.create()
    assert "Idempotency-Key" in faults(send(0, REQUESTS[0]["body"]))

    migration = import_module(f"games.migrations.{MIGRATION}")
    monkeypatch.setattr(migration, "BATCH", 4)
    then = MigrationLoader(None).project_state(("games", MIGRATION))
    then.remove_field("games", "match", "quick")  # Today's table no longer has it.
    migration.rewrite_digests(then.apps, None)

    for number, request in enumerate(REQUESTS):
        assert ok(send(number, request["body"]), 201)["id"] == created[number]
        assert "Idempotency-Key" in faults(send(number, request["body"] | {"turn_seconds": 77}))
    assert Match.objects.get(id=keyless["id"]).request_digest is None


class LaterOptions(TennisOptions, tag="tennis", frozen=True):
    lets: bool = False


LaterBody = msgspec.defstruct(
    "LaterBody",
    [("options", LaterOptions, msgspec.field(default_factory=LaterOptions)), ("title", str, "")],
    bases=(NEW_MATCH_TYPES["tennis"],),
    tag="tennis",
)


def digest(body, body_type=NEW_MATCH_TYPES["tennis"]):
    return idempotency_of("key", msgspec.convert(body, body_type)).request_digest


def test_a_new_option_or_field_changes_only_the_digests_of_requests_that_use_it():
    for body in ({}, {"options": {"sets_to_win": 1}, "sandbox": {"seed": "clay"}}):
        assert digest(body, LaterBody) == digest(body)
    assert digest({"options": {"lets": False}, "title": ""}, LaterBody) == digest({})
    assert digest({"options": {"lets": True}}, LaterBody) != digest({})


def test_a_limit_with_no_rounds_has_the_digest_that_0_2_0_gave_it():
    stored = sha256(b'{"options":{"play_to":100,"rounds":18},"ruleset":"golf"}').hexdigest()
    for rounds, is_same in (({}, True), ({"rounds": 18}, True), ({"rounds": 50}, False)):
        body = {"options": {"play_to": 100} | rounds}
        assert (digest(body, NEW_MATCH_TYPES["golf"]) == stored) == is_same


def test_requests_that_differ_have_different_digests():
    bodies = [{}, {"sandbox": {}}, {"turn_seconds": None}, {"options": {"tiebreak": False}}]
    digests = {*map(digest, bodies), digest({}, NEW_MATCH_TYPES["golf"])}
    assert len(digests) == len(bodies) + 1
