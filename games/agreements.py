"""What the people in a match may agree on, and when."""

from games.counting import is_rated
from games.store.snapshot import ProposalKind, Snapshot


def why_not(match: Snapshot, kind: ProposalKind) -> str | None:
    """For a match in play. None if it allows this now."""
    if not match.policy.takes_agreements:
        return "A fixture is played to its end, by its competition's clock."
    if kind == "pause":
        return None if match.turn_seconds else "This match has no clock, so it needs no pause."
    if is_rated(match):
        return "A rated match is played to its end. To stop sooner, resign."
    if not match.games_finished:
        return "There is no result to finish on until a round or a game has ended."
    return None
