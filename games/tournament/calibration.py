"""What hints said, beside what followed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import inf

from games.rulesets.contests import Band, Forecast

OVERALL = Band(inf, "overall")  # It sorts last.


@dataclass
class Sums:
    hints: int = 0
    said: float = 0
    real: float = 0

    def add(self, other: "Sums") -> None:
        self.hints += other.hints
        self.said += other.said
        self.real += other.real


@dataclass
class Calibration:
    bands: defaultdict[Band, Sums] = field(default_factory=lambda: defaultdict(Sums))

    def note(self, bands: Sequence[Band], said: float, real: float) -> None:
        for band in (*bands, OVERALL):
            self.bands[band].add(Sums(1, said, real))

    def add(self, other: "Calibration") -> None:
        for band, sums in other.bands.items():
            self.bands[band].add(sums)

    def lines(self, forecast: Forecast) -> Iterator[str]:
        yield f"{forecast.name:16}{'hints':>9}{'said':>8}{'real':>8}{'out by':>8}"
        for band, sums in sorted(self.bands.items()):
            said, real = sums.said / sums.hints, sums.real / sums.hints
            means = "".join(f"{mean:>8{forecast.format}}" for mean in (said, real, said - real))
            yield f"{band.label:16}{sums.hints:>9}{means}"
