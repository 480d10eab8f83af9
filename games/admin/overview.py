"""The Overview's figures, in words. Its page and its export are made from the same ones."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from datetime import date, datetime
from functools import cache
from typing import Any, NamedTuple

import msgspec
from django.utils import timezone
from django.utils.text import capfirst

from games.exports.datasets import Row
from games.rulesets.protocol import Options
from games.rulesets.registry import RULESETS, title_of
from games.selectors.activity import DAY, Activity, Kind, activity
from games.store import codec

USUAL_DAYS = 30
MOST_DAILY_BARS = 62
MOST_RULES = 10
EARLIEST = date(2000, 1, 1)
COLUMNS = ("from", "to", "section", "figure", "count", "out_of")


class Figure(NamedTuple):
    label: str
    value: int
    whole: int | None = None

    @property
    def percent(self) -> int:
        return round(100 * self.value / self.whole) if self.whole else 0


class Chart(NamedTuple):
    title: str
    total: int
    step: str  # `day` or `month`.
    counts: dict[date, int]

    @property
    def peak(self) -> int:
        return max(self.counts.values(), default=0)


class Overview(NamedTuple):
    first: date
    last: date
    charts: list[Chart]
    sections: dict[str, list[Figure]]

    @property
    def days(self) -> int:
        return (self.last - self.first).days + 1

    def rows(self) -> Iterator[Row]:
        period = self.first.isoformat(), self.last.isoformat()
        for title, total, step, counts in self.charts:
            yield *period, title, "In all", total, None
            for day, count in counts.items():
                yield *period, f"{title} by {step}", day.isoformat(), count, None
        for title, figures in self.sections.items():
            yield from ((*period, title, *figure) for figure in figures)


def overview_of(start: datetime | None, end: datetime | None) -> Overview:
    """Of the whole days that the period touches, up to today. With no period, the latest."""
    last = timezone.now().date()
    first = last - (USUAL_DAYS - 1) * DAY
    if start or end:
        first = max(start.date(), EARLIEST) if start else EARLIEST
        if end:
            is_midnight = end.time() == datetime.min.time()
            last = min(last, max(end.date(), EARLIEST) - is_midnight * DAY)
        last = max(first, last)
    found = activity(first, min(last, date.max - DAY))
    kinds = found.kinds
    sections = {
        "Who plays": _who_plays(found),
        "Who comes back": _who_comes_back(found),
        "Regulars, by days played": [Figure(*each) for each in found.regulars.items()],
        "Games": _shares(kinds, lambda kind: title_of(kind.ruleset)),
        "Rules": _shares(kinds, lambda kind: _rules_of(kind.ruleset, kind.options), MOST_RULES),
        "Company": _shares(kinds, _company_of),
        "How matches begin": _shares(kinds, lambda kind: _in_words(kind.origin)),
        "How matches end": _shares(kinds, _ending_of),
    }
    return Overview(first, last, _charts(found, first, last), sections)


def _charts(found: Activity, first: date, last: date) -> list[Chart]:
    """A long period goes by months, from the first in which anything happened."""
    step = "day" if (last - first).days < MOST_DAILY_BARS else "month"

    def bar_of(day: date) -> date:
        return day if step == "day" else day.replace(day=1)

    matches, players = Counter[date](), Counter[date]()
    for day, count in found.matches_by_day.items():
        matches[bar_of(day)] += count
    for days in found.days_played.values():
        players.update(set(map(bar_of, days)))
    if step == "month":
        first = min(matches | players, default=last)
    bars = dict.fromkeys(bar_of(first + n * DAY) for n in range((last - first).days + 1))
    return [
        Chart("Matches", matches.total(), step, {bar: matches[bar] for bar in bars}),
        Chart("Players", len(found.days_played), step, {bar: players[bar] for bar in bars}),
    ]


def _who_plays(found: Activity) -> list[Figure]:
    players, newcomers = found.days_played.keys(), found.newcomers
    return [
        Figure("Signed up", len(players - found.guests), len(players)),
        Figure("Guests", len(players & found.guests), len(players)),
        Figure("New to the club", len(players & newcomers), len(players)),
        Figure("Newcomers who never moved", len(newcomers - players), len(newcomers)),
    ]


def _who_comes_back(found: Activity) -> list[Figure]:
    players, earlier = found.days_played.keys(), found.earlier
    new = players & found.newcomers
    again = {player for player, days in found.days_played.items() if len(days) > 1}
    return [
        Figure("Played on more than one day", len(again), len(players)),
        Figure("New players who did", len(again & new), len(new)),
        Figure("Players of the period before who came back", len(players & earlier), len(earlier)),
    ]


def _shares(
    kinds: Counter[Kind], label_of: Callable[[Kind], str], most: int | None = None
) -> list[Figure]:
    counts, whole = Counter[str](), kinds.total()
    for kind, count in kinds.items():
        counts[label_of(kind)] += count
    ranked = sorted(counts.items(), key=lambda each: (-each[1], each[0]))
    figures = [Figure(label, count, whole) for label, count in ranked[:most]]
    rest = whole - sum(each.value for each in figures)
    return [*figures, Figure("All others", rest, whole)] if rest else figures


def _company_of(kind: Kind) -> str:
    if kind.is_in_circle:
        return "In a circle"
    return "With other players" if kind.has_company else "One device, or only bots"


def _ending_of(kind: Kind) -> str:
    if kind.voided:
        return "Voided"
    if kind.is_paused:
        return "Paused"
    return _in_words(f"{kind.status}: {kind.reason}" if kind.reason else f"still {kind.status}")


def _in_words(code: str) -> str:
    return capfirst(code.replace("_", " "))


def _rules_of(ruleset: str, stored: str) -> str:
    """By the name of a preset, or else by how they differ from the usual ones."""
    changes = _changes(ruleset, codec.decoders_of(ruleset).options.decode(stored))
    return f"{title_of(ruleset)}: {_presets(ruleset).get(changes) or changes or 'the usual rules'}"


def _changes(ruleset: str, options: Options) -> str:
    chosen = msgspec.structs.asdict(options)
    changed = {name: value for name, value in chosen.items() if value not in _usual(ruleset)[name]}
    return ", ".join(_setting(name.replace("_", " "), value) for name, value in changed.items())


def _setting(name: str, value: object) -> str:
    if isinstance(value, bool):
        return name if value else f"no {name}"
    return f"house {name}" if isinstance(value, Mapping) else f"{name} {value}"


@cache
def _usual(ruleset: str) -> dict[str, list[Any]]:
    """Each option's defaults, which may depend on the number of seats."""
    rules, usual = RULESETS[ruleset], defaultdict(list)
    for seats in rules.seat_counts:
        options = rules.set_up(rules.options_type(), seats, None)
        for name, value in msgspec.structs.asdict(options).items():
            usual[name].append(value)
    return usual


@cache
def _presets(ruleset: str) -> dict[str, str]:
    rules = RULESETS[ruleset]
    return {
        _changes(ruleset, rules.set_up(each.options, rules.seat_counts[0], None)): each.title
        for each in rules.presets
    }
