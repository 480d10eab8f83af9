"""0.1.0's `bot`, as a contestant under today's rules."""

import re
import sys
import tempfile
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

import msgspec

from games.rulesets.registry import union_of
from tests.benchmarks.release import unpack_release

PACKAGE = "released_games"


@contextmanager
def released_code():
    """Its rules and bots, importable under a name that today's do not have."""
    with tempfile.TemporaryDirectory() as folder:
        unpack_release("0.1.0", folder, "games/__init__.py", "games/bots", "games/rules")
        package = Path(folder, "games").rename(Path(folder, PACKAGE))
        for module in package.rglob("*.py"):
            module.write_text(re.sub(r"(?m)^from games\.", f"from {PACKAGE}.", module.read_text()))
        sys.path.append(folder)  # Worker processes inherit it.
        try:
            yield
        finally:
            sys.path.remove(folder)


class ReleasedBot:
    """It is shown each table and event in the types that it knew."""

    level = None  # Today's bot knows nothing of it, and has to judge it as it would a person.

    def __init__(self, rules, options, seats):
        self.rules = import_module(f"{PACKAGE}.rules.registry").RULESETS[rules.name]
        self.bots = import_module(f"{PACKAGE}.bots.registry").BOTS[rules.name]
        self.turn_type = import_module(f"{PACKAGE}.bots.protocol").Turn
        self.events_type = list[union_of(self.rules.event_types)]
        self.moves_type = list[union_of(self.rules.move_types)]
        known = self.rules.options_type.__struct_fields__
        asked = {name: getattr(options, name) for name in known}
        self.options = self.rules.set_up(_as(self.rules.options_type, asked), seats, None)
        self.memory = self.bots.blank_memory(seats)

    def observe(self, events):
        self.bots.remember(self.memory, _as(self.events_type, events))

    def choose(self, turn, levels):
        table, moves = (
            _as(self.rules.table_type, turn.table),
            _as(self.moves_type, turn.legal_moves),
        )
        move = self.bots.choose(self.turn_type(turn.seat, self.options, table, moves), self.memory)
        return turn.legal_moves[moves.index(move)]


def _as(released_type, value):
    return msgspec.json.decode(msgspec.json.encode(value), type=released_type)
