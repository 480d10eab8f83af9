"""The bot's judgement, lent to players: a hint now, or an analysis afterwards."""

from typing import Annotated
from uuid import UUID

from msgspec import Meta, Struct

from core.problems import Forbidden
from games import problems
from games.counting import is_rated
from games.rulesets.bots import Odds, add_up, best_of
from games.rulesets.protocol import Move
from games.selectors.history import entries_after
from games.selectors.replay import replay
from games.store.snapshot import Snapshot

COSTLIEST = 3


class Choice(Struct):
    move: Move
    odds: Odds


class Hint(Choice):
    """The bot's choice, from what you can see."""

    version: int
    alternatives: Annotated[list[Choice], Meta(description="The other legal moves, best first.")]


class Decision(Struct):
    """A move that had alternatives, judged by what its player could see at the time."""

    version: Annotated[int, Meta(description="Of the move's entry.")]
    seat: int
    played: Choice
    best: Annotated[Choice, Meta(description="The bot's choice.")]
    agreed: Annotated[bool, Meta(description="Whether the bot finds the move played as good.")]
    cost: Annotated[float, Meta(description="In the game's points, by the bot's estimate.")]


class SeatSummary(Struct):
    seat: int
    decisions: int
    agreed: int
    cost: float
    costliest: list[Decision]


class Analysis(Struct):
    seats: list[SeatSummary]
    decisions: list[Decision]


def hint(*, match: Snapshot, player: UUID) -> Hint:
    if is_rated(match):
        raise Forbidden("There are no hints in a rated match. Once it is over, use `analysis/`.")
    if match.status != "active" or match.state is None:
        raise problems.MatchNotActive.given(match)
    if not (held := match.held_by(player)):
        raise problems.NotSeated(problems.HAVE_LEFT if match.seats_of(player) else "")
    if match.to_move not in held:
        raise problems.NotYourTurn
    bots = match.rules.bots
    memory = bots.blank_memory(len(match.seats))
    for entry in entries_after(match=match, version=0):
        bots.remember(memory, entry.events, match.options)
    appraisals = bots.appraise(
        match.rules.turn(match.options, match.state), memory, [seat.level for seat in match.seats]
    )
    best, *others = sorted(appraisals, key=lambda appraisal: -appraisal.worth)
    return Hint(best.move, best.odds, match.version, [Choice(o.move, o.odds) for o in others])


def analysis(*, match: Snapshot) -> Analysis:
    if not match.is_over:
        raise problems.MatchNotOver.given(match)
    decisions = _decisions(match)
    return Analysis([_summary(seat.number, decisions) for seat in match.seats], decisions)


def _decisions(match: Snapshot) -> list[Decision]:
    bots, before, decisions = match.rules.bots, None, []
    memory = bots.blank_memory(len(match.seats))
    for entry, after in replay(match=match, first=1, last=match.version):
        if entry.move and before:
            turn = match.rules.turn(match.options, before)
            # What a stand-in did after a player left was no decision of theirs.
            left_at = match.seats[turn.seat].departure_version or entry.version
            if len(turn.legal_moves) > 1 and entry.version <= left_at:
                appraisals = bots.appraise(turn, memory, [seat.level for seat in match.seats])
                best, played = best_of(appraisals), appraisals[turn.legal_moves.index(entry.move)]
                cost = round(best.worth - played.worth, 4)
                choices = Choice(played.move, played.odds), Choice(best.move, best.odds)
                decisions.append(Decision(entry.version, turn.seat, *choices, not cost, cost))
        bots.remember(memory, entry.events, match.options)
        before = after
    return decisions


def _summary(seat: int, decisions: list[Decision]) -> SeatSummary:
    own = [decision for decision in decisions if decision.seat == seat]
    slips = sorted((each for each in own if not each.agreed), key=lambda each: -each.cost)
    cost = round(add_up(each.cost for each in slips), 4)
    return SeatSummary(seat, len(own), len(own) - len(slips), cost, slips[:COSTLIEST])
