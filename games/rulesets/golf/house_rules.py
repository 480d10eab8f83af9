"""Which options set a match apart from standard Golf, for statistics and for ratings."""

from games.rulesets.cards import JOKER, ORDERED_DECK
from games.rulesets.golf.rules.options import GolfOptions
from games.rulesets.golf.rules.scoring import values_of
from games.rulesets.golf.rules.values import USUAL_VALUES, value_of

# Both lists name what is harmless, so that a new option is a house rule until it is added here.
_RATABLE = frozenset(
    ("layout", "rounds", "decks", "jokers", "flip_after_discard", "reshuffle", "final_turn")
)
_SCORED_AS_USUAL = _RATABLE | {"opening_flips", "flip_turn", "knock", "play_to"}
_STANDARD = GolfOptions()


def unratable(options: GolfOptions) -> list[str]:
    return [name for name in _changed(options) if name not in _RATABLE]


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
