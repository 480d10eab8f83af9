"""Brucie's Play Your Cards Right Tennis, by Tom Hawkey, with Dominik Lubinski's variants."""

from typing import get_args

from games.rules.protocol import Ruleset
from games.rules.tennis import deal, point, scoring, table
from games.rules.tennis.events import TennisEvent
from games.rules.tennis.moves import TennisMove
from games.rules.tennis.options import TennisDeal, TennisOptions, settle
from games.rules.tennis.state import TennisState, side_of

TENNIS: Ruleset[TennisOptions, TennisDeal, TennisState, TennisMove] = Ruleset(
    name="tennis",
    title="Brucie's Play Your Cards Right Tennis",
    summary="Serve a card, then take turns to call higher or lower. Scored like tennis.",
    seat_counts=(2, 4),
    options_type=TennisOptions,
    deal_type=TennisDeal,
    state_type=TennisState,
    table_type=table.TennisTable,
    score_type=scoring.TennisScore,
    move_types=get_args(TennisMove),
    event_types=get_args(TennisEvent),
    settle=settle,
    start=deal.start,
    legal_moves=point.legal_moves,
    apply=point.apply,
    view=table.view,
    scoreline=table.scoreline,
    side_of=side_of,
    standings=scoring.standings,
)
