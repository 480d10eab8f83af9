"""One shot of a rally that is yet to come, by a striker who may or may not go by the count."""

from collections.abc import Collection
from itertools import accumulate
from math import sqrt

from msgspec import Struct

from games.rulesets.tennis.bots.draws import ACE, ByHeight, Draw
from games.rulesets.tennis.bots.plain import calls_higher
from games.rulesets.tennis.bots.strikers import Striker

_CALLS_HIGHER = [calls_higher(ball) for ball in range(ACE + 1)]


class Shot(Struct, frozen=True):
    striker: Striker
    draw: Draw
    candidates: int  # How many cards the draw will have narrowed to by then.

    def losses(
        self, balls: Collection[int], if_right: ByHeight, if_level: float, winning_shots: bool
    ) -> ByHeight:
        """The chance that the striker's side loses, by the ball. The two given are of winning."""
        heights, foresight = self.draw.heights, self._foresight()
        attention, cost = self.striker.attention, self.striker.challenge_cost
        wins_below = _sums_below(heights, if_right)
        has_variants = winning_shots or cost is not None
        below = _sums_below(heights, dict.fromkeys(heights, 1.0)) if has_variants else []
        named = self._best_suit() if winning_shots else 0.0
        losses = {}
        for ball in balls:
            level = heights.get(ball, 0.0)
            by_smash = level * if_level
            lower = wins_below[ball] + by_smash
            higher = wins_below[-1] - wins_below[ball + 1] + by_smash
            plain = higher if _CALLS_HIGHER[ball] else lower
            blind = higher if higher > lower else lower
            foreseen = lower + higher - by_smash
            counted = blind + foresight * (foreseen - blind)
            if has_variants:
                over, under = 1 - below[ball + 1], below[ball]
                # A winning shot goes the likelier way. One other suit keeps the ball in play.
                right = 1 - level - min(over, under) * (1 - foresight)
                shot = named * (right + by_smash) + (1 - named) / 3 * counted
                if cost is not None:
                    # A challenge is a second try at much the same odds.
                    plain += plain * (under if _CALLS_HIGHER[ball] else over)
                    if blind > cost:
                        counted += blind * (under if higher > lower else over) * (1 - foresight)
                if winning_shots and shot > counted:
                    counted = shot
            losses[ball] = 1 - plain - attention * (counted - plain)
        return losses

    def _best_suit(self) -> float:
        """Roughly, the share of the best suit among the cards that would be right."""
        return 0.25 + 0.6 / sqrt(self.candidates) if self.candidates > 1 else 1.0

    def _foresight(self) -> float:
        """The share of the doubt about the card that will have gone by the time it is called."""
        now, then = len(self.draw.cards), self.candidates
        return (now - then) / ((now - 1) * then) if now > 1 else 1.0


def _sums_below(chances: ByHeight, values: ByHeight) -> list[float]:
    """For each height, the sum of chance times value over the heights below it."""
    terms = [0.0] * (ACE + 2)
    for height, chance in chances.items():
        terms[height + 1] = chance * values[height]
    return list(accumulate(terms))
