"""What each move does for the seat's lead over the others."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Annotated

from msgspec import Meta

from games.rulesets.bots import Appraisal, Levels, Odds, Reason, as_if_by_chance
from games.rulesets.cards import rank_of
from games.rulesets.golf.bots.memory import GolfMemory
from games.rulesets.golf.bots.outlook import Outlook, outlook_of, trained_net
from games.rulesets.golf.bots.position import GolfTurn, Position, position_of
from games.rulesets.golf.bots.reasons import KEEPS_MOVING, at_a_price, reason_for
from games.rulesets.golf.bots.sequels import HELD, Sequels, sequels_for
from games.rulesets.golf.rules.moves import Discard, Draw
from games.rulesets.golf.rules.options import SIZE, USUAL_VALUES, GolfOptions, Layout

# After this many laps of the table on discards alone, the bot leaves them be. Whatever else it
# does uses up the stock or its face-down cards, so a table of bots always ends its round.
PATIENCE = 3
# A discard is low if it is this many points below the mean of the unseen cards.
LOW = 0.5
# The share of turns on which medium_bot thinks.
ATTENTION: dict[Layout, float] = {"nine": 0.52, "six": 0.5}


class GolfOdds(Odds, tag="golf", frozen=True):
    """Estimates for this round, after this move and with the bot's moves from then on."""

    expected_score: float
    expected_lead: Annotated[
        float, Meta(description="How far below the others' average that is. The bot plays for it.")
    ]


def weigh(turn: GolfTurn, memory: GolfMemory, levels: Levels) -> list[float]:
    position = position_of(turn, memory, levels)
    if _is_routine(turn, position):
        return [0.0] * len(turn.legal_moves)
    outlook = _outlook(position, _sequels_to_judge(turn))
    return worths_of(turn, memory, scores_by_move(turn, outlook))


def appraise(turn: GolfTurn, memory: GolfMemory, levels: Levels) -> list[Appraisal]:
    position = position_of(turn, memory, levels)
    outlook = _outlook(position, _sequels_to_judge(turn))
    scores, place = scores_by_move(turn, outlook), _place_for_discard(turn, outlook)
    worths = worths_of(turn, memory, scores)
    if _is_routine(turn, position):  # A hint is what the bot would play.
        worths = [min(worth, worths[0]) for worth in worths]
    odds = [GolfOdds(round(own, 2), round(theirs - own, 2)) for own, theirs in scores]
    reasons: list[Reason | Callable[[], Reason]]
    reasons = [partial(reason_for, move, turn, place) for move in turn.legal_moves]
    best = worths.index(max(worths))
    if any(each.expected_lead > odds[best].expected_lead for each in odds):
        reasons[best] = KEEPS_MOVING
    elif any(each.expected_score < odds[best].expected_score for each in odds):
        reasons[best] = at_a_price(reason_for(turn.legal_moves[best], turn, place))
    return list(map(Appraisal, turn.legal_moves, odds, worths, reasons))


def scores_by_move(turn: GolfTurn, outlook: Outlook) -> list[list[float]]:
    """The seat's expected score and its rivals', for each legal move."""
    if turn.table.phase == "place" and Draw("discard") in outlook.sequels.row_of:
        return _placings_of_discard(outlook)
    return [outlook.by_move[outlook.sequels.row_of[move]] for move in turn.legal_moves]


def worths_of(turn: GolfTurn, memory: GolfMemory, scores: Sequence[Sequence[float]]) -> list[float]:
    # Rounded, so that moves which only mirror each other tie on every processor.
    worths = [round(theirs - own, 4) for own, theirs in scores]
    if is_out_of_patience(turn, memory):
        stock, discard = (turn.legal_moves.index(Draw(each)) for each in ("stock", "discard"))
        worths[discard] = min(worths[discard], worths[stock])
    return worths


def is_out_of_patience(turn: GolfTurn, memory: GolfMemory) -> bool:
    laps = memory.turns_since_stock // len(turn.table.grids)
    return turn.table.phase == "draw" and laps >= PATIENCE


def is_attentive(turn: GolfTurn) -> bool:
    """By what a draw leaves as it was, so that a card is placed by the mind that drew it."""
    table = turn.table
    return as_if_by_chance(ATTENTION[turn.options.layout], turn.seat, table.round, table.grids)


def _is_routine(turn: GolfTurn, position: Position) -> bool:
    """Whether the net is all but sure to prefer the first legal move, and so need not be run."""
    table, grid = turn.table, turn.table.grids[turn.seat]
    if table.phase == "flip" and sequels_for(turn).has_one_outcome:
        return True
    if table.phase not in ("flip", "draw") or not _has_usual_rules(turn.options):
        return False
    if table.phase == "flip":  # The second card goes beside the first.
        return bool(grid[0]) and not any(grid[1:])
    # The stock, if it is not running out, beats a discard that is neither low nor a match.
    assert table.discard
    return (
        table.stock_size > 2 * len(table.grids)
        and USUAL_VALUES[rank_of(table.discard)] > position.facts.mean * position.facts.unit - LOW
        and position.ranks[HELD] not in position.ranks[HELD + 1 : HELD + 1 + len(grid)]
    )


def _has_usual_rules(options: GolfOptions) -> bool:
    return options == GolfOptions(
        options.layout, options.rounds, options.decks, options.jokers, play_to=options.play_to
    )


def _sequels_to_judge(turn: GolfTurn) -> Sequels:
    """Taking the discard shows nothing new, so its places were judged along with the draw.

    But a card from the stock changes every chance, and a refill would now be one card smaller.
    """
    took_discard = turn.table.phase == "place" and Discard() not in turn.legal_moves
    return sequels_for(turn, "draw" if took_discard and not turn.options.reshuffle else None)


@lru_cache(maxsize=8)  # A draw's is wanted again at once, by one of a few threads.
def _outlook(position: Position, sequels: Sequels) -> Outlook:
    return outlook_of(position, sequels, trained_net(sequels.layout))


def _placings_of_discard(outlook: Outlook) -> list[list[float]]:
    first, size = outlook.sequels.first_of[Draw("discard")], SIZE[outlook.sequels.layout]
    placings: list[list[float]] = outlook.by_sequel[:, first : first + size].T.tolist()
    return placings


def _place_for_discard(turn: GolfTurn, outlook: Outlook) -> int:
    if turn.table.phase != "draw":
        return 0
    leads = [round(theirs - own, 4) for own, theirs in _placings_of_discard(outlook)]
    return leads.index(max(leads))
