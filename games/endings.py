"""How a match will end, and why it did, in words that hold no secret and no user's text."""

from games.store.snapshot import Snapshot

_CUT_SHORT = {"agreed": "Finished by agreement", "move_limit": "Finished at the limit on moves"}


def is_open_ended(match: Snapshot) -> bool:
    return match.rules.is_open_ended(match.options) and match.policy.takes_agreements


def goal_of(match: Snapshot) -> str | None:
    """None if it is obvious, or the match is over."""
    goal = match.rules.goal_of(match.options)
    if goal is None or match.is_over:
        return None
    must_be_played_out = match.rules.is_open_ended(match.options) and not is_open_ended(match)
    return None if must_be_played_out else goal


def ending_of(match: Snapshot) -> str | None:
    """None if there is no result, or its `reason` says all that there is to say."""
    if match.result is None:
        return None
    if how := _CUT_SHORT.get(match.result.reason):
        count = match.games_finished
        return f"{how} after {count} {match.rules.word_for_game}{'' if count == 1 else 's'}."
    return match.rules.ending_of(match.state) if match.result.reason == "played" else None
