from collections.abc import Sequence
from typing import Any, get_args

from games.rulesets.golf.rules.events import RoundEnded
from games.rulesets.golf.rules.grid import Layout
from games.rulesets.golf.rules.options import GolfOptions
from games.rulesets.tally import Figures, LogEntry, Statistician, Tally, total


class GolfFigures(Figures):
    """An average or a best round is null until a round of that layout has been played."""

    rounds: int
    rounds_closed: int
    triples: int
    pairs: int
    average_round_nine: float | None
    best_round_nine: int | None
    average_round_six: float | None
    best_round_six: int | None


def _tally(options: GolfOptions, seats: int, log: Sequence[LogEntry]) -> Sequence[Tally]:
    rounds = [e.score for entry in log for e in entry.events if isinstance(e, RoundEnded)]
    if not rounds:
        return [{} for _ in range(seats)]
    layout, lines = options.layout, "triples" if options.layout == "nine" else "pairs"
    return [
        {
            f"rounds_{layout}": len(rounds),
            f"points_{layout}": sum(each.scores[seat] for each in rounds),
            f"best_{layout}": min(each.scores[seat] for each in rounds),
            "rounds_closed": sum(each.closer == seat for each in rounds),
            lines: sum(len(each.cancelled[seat]) for each in rounds),
        }
        for seat in range(seats)
    ]


def _add_up(tallies: Sequence[Tally]) -> GolfFigures:
    fields: dict[str, Any] = {
        name: total(tallies, name) for name in ("rounds", "rounds_closed", "triples", "pairs")
    }
    for layout in get_args(Layout):
        rounds, points = total(tallies, f"rounds_{layout}"), total(tallies, f"points_{layout}")
        best = f"best_{layout}"
        fields["rounds"] += rounds
        fields[f"average_round_{layout}"] = round(points / rounds, 2) if rounds else None
        fields[f"best_round_{layout}"] = min((t[best] for t in tallies if best in t), default=None)
    return GolfFigures(**fields)


GOLF_STATISTICIAN = Statistician(figures_type=GolfFigures, tally=_tally, add_up=_add_up)
