"""What each move does for the round's score."""

from functools import cached_property
from typing import Annotated, NamedTuple

from msgspec import Meta

from games.rulesets.bots import Appraisal, Levels, Odds, Reason, add_up
from games.rulesets.cards import Card
from games.rulesets.golf.bots.memory import GolfMemory, unseen_keys
from games.rulesets.golf.bots.prospects import Prospects
from games.rulesets.golf.bots.stakes import Stakes, has_stakes
from games.rulesets.golf.rules import moves
from games.rulesets.golf.rules.options import GolfOptions
from games.rulesets.golf.rules.scoring import values_of
from games.rulesets.golf.rules.table import GolfTable
from games.rulesets.golf.rules.values import key_of
from games.rulesets.protocol import Move, Turn

# Checked by play against the plain strategy.
TURNS_PER_FACE_DOWN = 1.5  # How long an opponent takes to close.
OPPONENT_GAIN = 1.0  # The points that a turn is worth to an opponent.
GIFT = 0.4  # How much of a good discard's worth goes to the next player.
# After this many laps of the table on discards alone, the bot draws from the stock. The stock is
# finite, so a table of bots always ends its round.
PATIENCE = 3


class GolfOdds(Odds, tag="golf", frozen=True):
    expected_score: Annotated[
        float, Meta(description="An estimate for this round, after this move.")
    ]


class _Outcome(NamedTuple):
    cost: float  # The score, and what the move does for the opponents'.
    score: float


def appraise(
    turn: Turn[GolfOptions, GolfTable], memory: GolfMemory, levels: Levels
) -> list[Appraisal]:
    position = _Position(turn, memory)
    outcomes = [position.outcome(move) for move in turn.legal_moves]
    if turn.table.phase == "draw" and memory.turns_since_stock >= PATIENCE * len(turn.table.grids):
        stock = outcomes[turn.legal_moves.index(moves.Draw("stock"))]
        outcomes = [_Outcome(max(cost, stock.cost), score) for cost, score in outcomes]
    return [
        Appraisal(move, GolfOdds(round(score, 2)), -cost, Reason("score", "plays for a low score"))
        for move, (cost, score) in zip(turn.legal_moves, outcomes, strict=True)
    ]


class _Position:
    def __init__(self, turn: Turn[GolfOptions, GolfTable], memory: GolfMemory) -> None:
        self.table, self.options, self.seat = turn.table, turn.options, turn.seat
        self.keys = self._keys_of(turn.table.grids[turn.seat])
        self.unseen = unseen_keys(memory, turn.table, turn.options)
        self.turns = _turns_left(turn)
        self.playing_on = Prospects(turn.options, self.unseen, self.turns)

        values = values_of(turn.options)
        average = add_up(values[key] * chance for key, chance in self.unseen.items())
        share = GIFT / (len(turn.table.grids) - 1)
        gifts: dict[str | None, float] = {
            key: share * max(average - value, 0) for key, value in values.items()
        }
        unknown = add_up(gifts[key] * chance for key, chance in self.unseen.items())
        self.gifts = gifts | {None: unknown}

    @cached_property
    def closing(self) -> Prospects:
        return Prospects(self.options, self.unseen, 0)

    @cached_property
    def stakes(self) -> Stakes | None:
        if self.table.closer is not None or not has_stakes(self.options):
            return None
        grids = enumerate(self.table.grids)
        rivals = [self._keys_of(grid) for seat, grid in grids if seat != self.seat]
        return Stakes(self.options, self.unseen, rivals)

    def outcome(self, move: Move) -> _Outcome:
        table = self.table
        match move:
            case moves.Draw("discard") if table.discard:
                return self._best_place(key_of(table.discard, self.options.values))
            case moves.Draw():
                kept = self._judge(self.keys)
                return self._on_average(
                    [min(self._best_place(key), self._giving(kept, key)) for key in self.unseen]
                )
            case moves.Replace(position) if table.drawn:
                return self._replace(position, key_of(table.drawn, self.options.values))
            case moves.Discard() if table.drawn:
                return self._giving(
                    self._judge(self.keys), key_of(table.drawn, self.options.values)
                )
            case moves.Flip(position):
                return self._on_average([self._with(position, key) for key in self.unseen])
            case moves.Align(position, target):
                keys = list(self.keys)
                keys[position], keys[target] = keys[target], keys[position]
                return self._judge(keys)
            case moves.Knock():
                return self._close(self.keys)
            case _:
                return self._judge(self.keys)

    def _keys_of(self, grid: list[Card | None]) -> list[str | None]:
        return [card and key_of(card, self.options.values) for card in grid]

    def _best_place(self, key: str) -> _Outcome:
        return min(self._replace(position, key) for position in range(len(self.keys)))

    def _replace(self, position: int, key: str) -> _Outcome:
        return self._giving(self._with(position, key), self.keys[position])

    def _with(self, position: int, key: str) -> _Outcome:
        keys = list(self.keys)
        keys[position] = key
        return self._judge(keys)

    def _judge(self, keys: list[str | None]) -> _Outcome:
        if None in keys:
            score = self.playing_on.expected_score(keys)
            return _Outcome(score, score)
        return self._close(keys)

    def _close(self, keys: list[str | None]) -> _Outcome:
        # Closing gives up the turns that were left, and takes them from the opponents too.
        score = self.closing.expected_score(keys)
        if self.stakes:
            score += self.stakes.of_closing(score, keys.count(None))
        return _Outcome(score - OPPONENT_GAIN * max(self.turns - self.options.final_turn, 0), score)

    def _giving(self, outcome: _Outcome, discarded: str | None) -> _Outcome:
        return _Outcome(outcome.cost + self.gifts[discarded], outcome.score)

    def _on_average(self, by_unseen_key: list[_Outcome]) -> _Outcome:
        pairs = list(zip(self.unseen.values(), by_unseen_key, strict=True))
        return _Outcome(
            add_up(p * each.cost for p, each in pairs), add_up(p * each.score for p, each in pairs)
        )


def _turns_left(turn: Turn[GolfOptions, GolfTable]) -> float:
    """After this one, unless this seat closes first."""
    table, options = turn.table, turn.options
    if table.closer is not None:
        return 0
    nearest = min(grid.count(None) for seat, grid in enumerate(table.grids) if seat != turn.seat)
    turns = TURNS_PER_FACE_DOWN * nearest + options.final_turn - 1
    return turns if options.reshuffle else min(turns, table.stock_size // len(table.grids))
