"""The fields that records held in 0.1.0. This is history: a new field is never added here."""

from msgspec import Struct

from games.rulesets.protocol import Event, Options, Score, Table
from games.rulesets.results import Result

_RESULT = ("winners", "places", "reason")
# By game, and then by part. An event goes by its tag.
_PARTS: dict[str, dict[str, tuple[str, ...]]] = {
    "tennis": {
        "options": (
            "sets_to_win",
            "games_per_set",
            "tiebreak",
            "second_serve",
            "winning_shots",
            "challenges",
        ),
        "table": (
            "phase",
            "server",
            "ball",
            "face_up",
            "pile_sizes",
            "points",
            "sets",
            "tiebreak",
            "challenges_left",
        ),
        "pile_shuffled": ("seat", "reason"),
        "card_cut": ("seat", "card"),
        "cut_won": ("seat",),
        "card_turned": ("seat", "card", "role"),
        "up_in_the_air": ("seat",),
        "point_won": ("side", "how", "points"),
        "game_won": ("side", "games"),
        "set_won": ("side",),
        "match_won": ("side",),
        "ends_changed": (),
    },
    "golf": {
        "options": (
            "layout",
            "rounds",
            "decks",
            "jokers",
            "values",
            "flip_after_discard",
            "reshuffle",
            "final_turn",
        ),
        "table": (
            "phase",
            "round",
            "grids",
            "discard",
            "stock_size",
            "drawn",
            "closer",
            "scores",
            "totals",
        ),
        "score": ("round", "ending", "closer", "grids", "cancelled", "points", "scores", "totals"),
        "round_dealt": ("round", "opener", "grids", "discard"),
        "card_flipped": ("seat", "position", "card"),
        "cards_aligned": ("seat", "position", "target"),
        "card_drawn": ("seat", "source", "card"),
        "card_replaced": ("seat", "position", "card", "discarded"),
        "card_discarded": ("seat", "card"),
        "round_closed": ("seat",),
        "stock_refilled": ("stock_size",),
        "round_ended": ("score",),
    },
}


def first_fields(ruleset: str, value: Struct) -> tuple[str, ...] | None:
    """None if no record of 0.1.0 could hold such a value."""
    parts = _PARTS.get(ruleset, {})
    match value:
        case Result():
            return _RESULT
        case Options():
            return parts.get("options")
        case Table():
            return parts.get("table")
        case Score():
            return parts.get("score")
        case Event():
            return parts.get(str(value.__struct_config__.tag))
        case _:
            return None
