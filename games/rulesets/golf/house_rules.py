"""Golf's named set-ups, and which options set a match apart for statistics and ratings."""

from games.rulesets.cards import JOKER, ORDERED_DECK
from games.rulesets.golf.rules.options import (
    MOST_RATED_ROUNDS,
    MOST_ROUNDS,
    USUAL_VALUES,
    GolfOptions,
    value_of,
)
from games.rulesets.golf.rules.scoring import values_of
from games.rulesets.ruleset import Preset

GOLF_PRESETS = (
    Preset(
        name="standard",
        title="Nine cards",
        summary="The printed game: nine cards each, and nine rounds.",
        options=GolfOptions(),
    ),
    Preset(
        name="round_by_round",
        title="Round by round",
        summary="The printed game, for as long as you like. Finish after any round.",
        options=GolfOptions(rounds=MOST_ROUNDS),
    ),
    Preset(
        name="six_card",
        title="Classic six-card",
        summary="Six cards each. Turn up any two; pairs cancel, and twos count minus 2.",
        options=GolfOptions(layout="six", jokers=False, values={"2": -2}, opening_flips=2),
    ),
    Preset(
        name="knocking",
        title="Knock",
        summary="Six cards. Knock when you think you are lowest: 5 off if so, and 10 on if not.",
        options=GolfOptions(layout="six", knock=True, closer_bonus=5, closer_penalty=10),
    ),
    Preset(
        name="quick",
        title="Quick three",
        summary="The printed game, in three rounds.",
        options=GolfOptions(rounds=3),
    ),
    Preset(
        name="to_100",
        title="To 100",
        summary="Six cards, until someone has 100. One-eyed jacks count 0, and four alike 20 off.",
        options=GolfOptions(layout="six", values={"JH": 0, "JS": 0}, block_bonus=20, play_to=100),
    ),
)


# Both lists name what is harmless, so that a new option is a house rule until it is added here.
_RATABLE = frozenset(
    ("layout", "rounds", "decks", "jokers", "flip_after_discard", "reshuffle", "final_turn")
)
_SCORED_AS_USUAL = _RATABLE | {"opening_flips", "flip_turn", "knock", "play_to"}
_STANDARD = GolfOptions()


def unratable(options: GolfOptions) -> list[str]:
    settings = [f"`{name}`" for name in _changed(options) if name not in _RATABLE]
    # With `play_to`, which is named already, the rounds may be only its default.
    if options.rounds and options.rounds > MOST_RATED_ROUNDS and not options.play_to:
        settings.append(f"`rounds` over {MOST_RATED_ROUNDS}")
    return settings


def is_scored_as_usual(options: GolfOptions) -> bool:
    return _SCORED_AS_USUAL.issuperset(_changed(options))


def _changed(options: GolfOptions) -> list[str]:
    names = GolfOptions.__struct_fields__
    changed = [name for name in names if getattr(options, name) != getattr(_STANDARD, name)]
    if options.values and _has_usual_values(options):
        changed.remove("values")
    return changed


def _has_usual_values(options: GolfOptions) -> bool:
    values, cards = values_of(options), (*ORDERED_DECK, JOKER)
    return all(value_of(card, values) == value_of(card, USUAL_VALUES) for card in cards)
