"""How Tennis's bots are measured."""

from games.rulesets.contests import Band, Contest, Forecast
from games.rulesets.protocol import Event
from games.rulesets.tennis.rules.events import PointWon
from games.rulesets.tennis.rules.options import TennisOptions
from games.rulesets.tennis.rules.state import side_of

ALL_VARIANTS = TennisOptions(second_serve=True, winning_shots=True, challenges=True)
_ALL_BUT_CERTAIN = Band(0.99, "99% or more")


def _point_won(event: Event, seat: int) -> float | None:
    return float(event.side == side_of(seat)) if isinstance(event, PointWon) else None


def _bands(chance: float) -> list[Band]:
    tenths = min(int(chance * 10), 9)
    tenth = Band(tenths / 10, f"{tenths * 10}% to {tenths * 10 + 10}%")
    return [tenth, _ALL_BUT_CERTAIN] if chance >= _ALL_BUT_CERTAIN.lowest else [tenth]


TENNIS_CONTESTS = {
    "tennis": Contest(seats=2, options=TennisOptions()),
    "tennis-variants": Contest(seats=2, options=ALL_VARIANTS),
    "tennis-doubles": Contest(seats=4, options=TennisOptions()),
}

TENNIS_FORECAST = Forecast(
    name="win_point",
    said=lambda odds: odds.win_point,
    outcome=_point_won,
    bands=_bands,
    format=".1%",
)
