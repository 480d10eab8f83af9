"""Making a move."""

from datetime import datetime
from uuid import UUID

from games import models, problems
from games.perspective import UpdateView, match_view
from games.rulesets.protocol import IllegalMove, Move
from games.selectors.history import entries_after
from games.services import progress
from games.services.changing import change_match
from games.services.committing import Commit, commit
from games.store import codec
from games.store.change import Change
from games.store.snapshot import Snapshot


def play_move(
    *,
    match: Snapshot,
    player: UUID,
    version: int,
    move: Move,
    arrival: datetime | None = None,
    commit: Commit = commit,
) -> UpdateView:
    """Play a move chosen at `version`, once however often it is sent."""

    def play(change: Change) -> None:
        match = change.match
        if _was_played(match, player, version, move):
            return
        if match.status != "active":
            raise problems.MatchNotActive.given(match)
        held = match.held_by(player)
        if not held:
            raise problems.NotSeated(problems.HAVE_LEFT)
        if version != match.version:
            raise problems.StaleVersion(match=match_view(match, player))
        if match.to_move not in held:
            raise problems.NotYourTurn
        try:
            progress.play(change, move, actor=player)
        except IllegalMove:
            reason = match.rules.why_illegal(match.options, match.state, move)
            legal_moves = match.rules.legal_moves(match.state)
            raise problems.IllegalMove(reason, legal_moves=legal_moves) from None

    is_on_the_clock = match.to_move in match.held_by(player)
    change = change_match(match, play, arrival=arrival if is_on_the_clock else None, commit=commit)
    entries = change.entries or entries_after(match=change.match, version=version)
    return UpdateView(match_view(change.match, player), entries)


def _was_played(match: Snapshot, player: UUID, version: int, move: Move) -> bool:
    if version >= match.version:
        return False
    entry = models.Move.objects.filter(match=match.id, version=version + 1, player=player)
    stored = entry.values_list("move", flat=True).first()
    return stored is not None and codec.decoders_of(match.ruleset).move.decode(stored) == move
