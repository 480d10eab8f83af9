"""Golf, with nine cards or six. The lowest total wins."""

from typing import get_args

from games.rules.golf import rounds, table, turn
from games.rules.golf.events import GolfEvent
from games.rules.golf.moves import GolfMove
from games.rules.golf.options import GolfDeal, GolfOptions, settle
from games.rules.golf.scoring import GolfScore
from games.rules.golf.state import GolfState
from games.rules.protocol import Ruleset

GOLF: Ruleset[GolfOptions, GolfDeal, GolfState, GolfMove] = Ruleset(
    name="golf",
    title="Golf",
    summary="Swap cards into a grid that starts face down. Lines cancel; the lowest total wins.",
    seat_counts=(2, 3, 4, 5, 6, 7, 8),
    options_type=GolfOptions,
    deal_type=GolfDeal,
    state_type=GolfState,
    table_type=table.GolfTable,
    score_type=GolfScore,
    move_types=get_args(GolfMove),
    event_types=get_args(GolfEvent),
    settle=settle,
    start=rounds.start,
    legal_moves=turn.legal_moves,
    apply=turn.apply,
    view=table.view,
    scoreline=table.scoreline,
    side_of=lambda seat: seat,
    standings=lambda state: state.totals,
)
