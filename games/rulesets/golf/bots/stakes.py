"""What the closer's bonus and penalties can be expected to add to a score."""

from collections.abc import Sequence
from math import prod, sqrt, tanh

from games.rulesets.bots import add_up
from games.rulesets.golf.bots.prospects import Keys, Prospects
from games.rulesets.golf.rules.adjustments import for_closer
from games.rulesets.golf.rules.options import GolfOptions
from games.rulesets.golf.rules.scoring import values_of

# Makes tanh follow the normal distribution.
_STEEPNESS = 0.85


def has_stakes(options: GolfOptions) -> bool:
    return bool(options.closer_bonus or options.closer_doubles or options.closer_penalty)


class Stakes:
    def __init__(
        self, options: GolfOptions, unseen: dict[str, float], rivals: Sequence[Keys]
    ) -> None:
        self._options = options
        values = values_of(options)
        mean = add_up(values[key] * chance for key, chance in unseen.items())
        self._variance = add_up((values[key] - mean) ** 2 * p for key, p in unseen.items())
        last_turn = Prospects(options, unseen, options.final_turn)
        # A last turn leaves a score about as uncertain as one more face-down card does.
        self._rivals = [
            (last_turn.expected_score(keys), keys.count(None) + options.final_turn)
            for keys in rivals
        ]

    def of_closing(self, score: float, face_down: int) -> float:
        chance = prod(
            self._chance_to_beat(theirs - score, face_down + unknown)
            for theirs, unknown in self._rivals
        )
        if_lowest, if_not = (
            sum(change for _, change in for_closer(round(score), self._options, is_lowest=lowest))
            for lowest in (True, False)
        )
        return chance * if_lowest + (1 - chance) * if_not

    def _chance_to_beat(self, lead: float, unknown_cards: int) -> float:
        spread = max(sqrt(self._variance * unknown_cards), 0.1)
        # A tie is not enough.
        return (1 + tanh(_STEEPNESS * (lead - 0.5) / spread)) / 2
