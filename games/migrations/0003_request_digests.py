"""Keep the `Idempotency-Key`s of 0.1.0 working.

0.1.0 hashed a request with its defaults filled in. The digest is now of what differs from them. The
request was not kept, but its match leaves only a few that it could have been, and the old digest
picks out the one. The defaults here are those of 0.1.0, and must not follow later ones.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from hashlib import sha256
from itertools import product
from typing import Any

import msgspec
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

Json = dict[str, Any]

BATCH = 500

BODY_DEFAULTS: Json = {
    "options": {},
    "seats": ["me", "bot"],
    "visibility": "private",
    "rated": False,
    "sandbox": None,
}
SANDBOX_DEFAULTS: Json = {"seed": None, "deal": None}
OPTION_DEFAULTS: dict[str, Json] = {
    "tennis": {
        "ruleset": "tennis",
        "sets_to_win": 2,
        "games_per_set": 6,
        "tiebreak": True,
        "second_serve": False,
        "winning_shots": False,
        "challenges": False,
    },
    "golf": {
        "ruleset": "golf",
        "layout": "nine",
        "rounds": 9,
        "decks": None,
        "jokers": True,
        "values": {},
        "flip_after_discard": False,
        "reshuffle": False,
        "final_turn": True,
    },
}


def rewrite_digests(apps: StateApps, editor: BaseDatabaseSchemaEditor) -> None:
    matches = apps.get_model("games", "Match").objects
    keyed = matches.filter(request_digest__isnull=False).defer("state").order_by("id")
    batch = list(keyed[:BATCH])
    while batch:
        seats = seats_asked_for(apps, [match.id for match in batch])
        for match in batch:
            for body in possible_bodies(match, seats[match.id]):
                if digest_of(body) == match.request_digest:
                    match.request_digest = digest_of(without_defaults(body))
                    break
        matches.bulk_update(batch, ["request_digest"])
        batch = list(keyed.filter(id__gt=batch[-1].id)[:BATCH])


def seats_asked_for(apps: StateApps, match_ids: list[Any]) -> dict[Any, list[str]]:
    """By match. Whoever has a seat now, it was asked for as open if the log shows it being taken."""
    joins = apps.get_model("games", "Move").objects.filter(match__in=match_ids, kind="join")
    taken = set(joins.values_list("match", "seat"))
    seats = apps.get_model("games", "Seat").objects.filter(match__in=match_ids).order_by("number")
    asked = defaultdict(list)
    for match_id, number, kind in seats.values_list("match", "number", "kind"):
        if (match_id, number) in taken:
            asked[match_id].append("open")
        else:
            asked[match_id].append("me" if kind == "player" else kind)
    return asked


def possible_bodies(match: Any, seats: list[str]) -> Iterator[Json]:
    """The number of decks, the seed and the clock may each have been asked for, or filled in."""
    stored = json.loads(match.options)
    all_options = [stored, stored | {"decks": None}] if match.ruleset == "golf" else [stored]
    sandboxes: list[Json | None] = [None]
    if match.sandbox:
        deal = json.loads(match.deal) if match.deal else None
        sandboxes = [{"seed": seed, "deal": deal} for seed in (match.seed, None)]
    clocks: list[Json] = [{}, {"turn_seconds": match.turn_seconds}]
    for options, sandbox, clock in product(all_options, sandboxes, clocks):
        yield {
            "ruleset": match.ruleset,
            "options": options,
            "seats": seats,
            "visibility": match.visibility,
            "rated": match.rated,
            "sandbox": sandbox,
            **clock,
        }


def without_defaults(body: Json) -> Json:
    parts = {"options": differences(body["options"], OPTION_DEFAULTS[body["ruleset"]])}
    if body["sandbox"] is not None:
        parts["sandbox"] = differences(body["sandbox"], SANDBOX_DEFAULTS)
    return differences(body | parts, BODY_DEFAULTS)


def differences(given: Json, defaults: Json) -> Json:
    return {
        name: value
        for name, value in given.items()
        if name not in defaults or value != defaults[name]
    }


def digest_of(body: Json) -> str:
    return sha256(msgspec.json.encode(body, order="sorted")).hexdigest()


class Migration(migrations.Migration):
    dependencies = [("games", "0002_append_only")]
    operations = [migrations.RunPython(rewrite_digests)]
