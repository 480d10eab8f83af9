"""How Golf's bots are measured."""

from math import floor

from msgspec import structs

from games.rulesets.contests import Band, Chance, Contest, Forecast
from games.rulesets.golf.mixtures import mixture
from games.rulesets.golf.rules.events import RoundEnded
from games.rulesets.golf.rules.options import GolfOptions
from games.rulesets.protocol import Event

BAND_WIDTH = 5


def _nine_mixed_rounds(chance: Chance) -> GolfOptions:
    # `play_to` would end most of these matches within a round or two.
    return structs.replace(mixture(chance), rounds=9, play_to=None)


def _round_score(event: Event, seat: int) -> float | None:
    return event.score.scores[seat] if isinstance(event, RoundEnded) else None


def _bands(score: float) -> list[Band]:
    lowest = floor(score / BAND_WIDTH) * BAND_WIDTH
    return [Band(lowest, f"{lowest} to {lowest + BAND_WIDTH}")]


GOLF_CONTESTS = {
    "golf-nine": Contest(seats=2, options=GolfOptions(layout="nine")),
    "golf-six": Contest(seats=2, options=GolfOptions(layout="six")),
    "golf-nine-4": Contest(seats=4, options=GolfOptions(layout="nine")),
    "golf-nine-8": Contest(seats=8, options=GolfOptions(layout="nine")),
    "golf-mixtures": Contest(seats=2, options=_nine_mixed_rounds),
}

GOLF_FORECAST = Forecast(
    name="expected_score",
    said=lambda odds: odds.expected_score,
    outcome=_round_score,
    bands=_bands,
    format=".1f",
)
