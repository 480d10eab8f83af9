"""Pairing, seeding and standings. Pure, and entrants are known only by their seeds, from 1."""

from typing import Literal

from competitions.formats.knockout import KNOCKOUT
from competitions.formats.league import LEAGUE
from competitions.formats.ties import Format

FormatName = Literal["league", "knockout"]

FORMATS: dict[str, Format] = {"league": LEAGUE, "knockout": KNOCKOUT}
