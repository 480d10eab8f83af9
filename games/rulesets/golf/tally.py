from collections.abc import Iterator, Sequence
from typing import Any, get_args

from games.rulesets.golf.house_rules import is_scored_as_usual
from games.rulesets.golf.rules.events import Knocked, RoundEnded
from games.rulesets.golf.rules.options import GolfOptions, Layout
from games.rulesets.golf.rules.scoring import GolfScore
from games.rulesets.tally import Best, Figures, LogEntry, Spread, Statistician, Tally, total

# Only scores of one kind can be compared.
_KINDS = {
    "nine": "nine cards",
    "six": "six cards",
    "house_nine": "nine cards, house rules",
    "house_six": "six cards, house rules",
}
_SPREADS = {
    kind: Spread(name=kind, title=f"Round scores ({words})", width=5)
    for kind, words in _KINDS.items()
}
_FULL_MATCH = 9


class GolfFigures(Figures):
    """An average or a best round is null until that layout is played with the usual scoring."""

    rounds: int
    rounds_closed: int
    triples: int
    pairs: int
    average_round_nine: float | None
    best_round_nine: int | None
    average_round_six: float | None
    best_round_six: int | None
    knocks: int


def _tally(options: GolfOptions, seats: int, log: Sequence[LogEntry]) -> Sequence[Tally]:
    events = [event for entry in log for event in entry.events]
    rounds = [event.score for event in events if isinstance(event, RoundEnded)]
    tallies = [_over_rounds(options, rounds, seat) if rounds else {} for seat in range(seats)]
    for event in events:
        if isinstance(event, Knocked):
            tallies[event.seat]["knocks"] = tallies[event.seat].get("knocks", 0) + 1
    return tallies


def _over_rounds(options: GolfOptions, rounds: Sequence[GolfScore], seat: int) -> Tally:
    layout, lines = options.layout, "triples" if options.layout == "nine" else "pairs"
    kind = layout if is_scored_as_usual(options) else f"house_{layout}"
    scores = [each.scores[seat] for each in rounds]
    tally = {
        "rounds_closed": sum(each.closer == seat for each in rounds),
        lines: sum(len(each.cancelled[seat]) for each in rounds),
        f"best_{kind}": min(scores),
        f"worst_{kind}": max(scores),
        **_SPREADS[kind].tally(scores),
    }
    if len(rounds) == _FULL_MATCH:
        tally[f"match_{kind}"] = sum(scores)
    if kind != layout:
        return tally | {"rounds": len(rounds)}
    return tally | {f"rounds_{layout}": len(rounds), f"points_{layout}": sum(scores)}


def _add_up(tallies: Sequence[Tally]) -> GolfFigures:
    fields: dict[str, Any] = {
        name: total(tallies, name)
        for name in ("rounds", "rounds_closed", "triples", "pairs", "knocks")
    }
    for layout in get_args(Layout):
        rounds, points = total(tallies, f"rounds_{layout}"), total(tallies, f"points_{layout}")
        best = f"best_{layout}"
        fields["rounds"] += rounds
        fields[f"average_round_{layout}"] = round(points / rounds, 2) if rounds else None
        fields[f"best_round_{layout}"] = min((t[best] for t in tallies if best in t), default=None)
    return GolfFigures(**fields)


def _records() -> Iterator[Best]:
    for kind, words in _KINDS.items():
        yield Best(
            name=f"best_round_{kind}",
            title=f"Best round ({words})",
            count=f"best_{kind}",
            is_lowest=True,
            is_a_figure=kind in get_args(Layout),
        )
        yield Best(
            name=f"best_match_{kind}",
            title=f"Best match of nine rounds ({words})",
            count=f"match_{kind}",
            is_lowest=True,
        )
        yield Best(
            name=f"worst_round_{kind}", title=f"Worst round ({words})", count=f"worst_{kind}"
        )
    yield Best(name="most_triples", title="Most triples in a match", count="triples")
    yield Best(name="most_pairs", title="Most pairs in a match", count="pairs")


GOLF_STATISTICIAN = Statistician(
    figures_type=GolfFigures,
    tally=_tally,
    add_up=_add_up,
    records=list(_records()),
    spreads=list(_SPREADS.values()),
)
