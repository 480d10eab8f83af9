"""What the holder of a link sees: the match, and its preview in a chat.

The match is as a watcher sees it, less any way on to something else.
"""

from typing import NamedTuple, get_args

from msgspec import structs

from games.perspective import MatchView, match_view
from games.rulesets.registry import title_of
from games.rulesets.results import Departure, Reason
from games.selectors import summary
from games.store.snapshot import Snapshot


def shared_view(match: Snapshot) -> MatchView:
    """A link shares one match. Blank here each field that tells of anything beyond it."""
    first = match.seats[0].player
    return structs.replace(
        match_view(match, None),
        # While a private rematch waits, its id lets anyone read it and take an open seat.
        rematch=None,
        rematch_state=None,
        competition=None,
        # A fixture's is its competition's organiser, who need not be in the match.
        creator=first.id if first and not match.policy.has_host else match.creator_id,
    )


_HOW: dict[Reason, str] = {
    "played": "",
    "resigned": " by resignation",
    "timeout": " on time",
    "agreed": " on the score, in a match finished by agreement",
    "move_limit": " on the score, at the limit of moves",
}


class Preview(NamedTuple):
    """It is plain text, and holds names that users chose."""

    title: str
    description: str


def preview_of(match: Snapshot) -> Preview:
    sides, score = summary.sides_of(match, summary.shown_name_of), summary.score_of(match)
    title = f"{title_of(match.ruleset)}: {sides}"
    sentences = [_ending_of(match)]
    if match.voided:
        sentences.append("An admin voided the match.")
    if match.sandbox:  # Or a player could deal themselves a famous win.
        sentences.append("Its creator chose the cards.")
    sentences.append("Replay it move by move.")
    return Preview(f"{title}, {score}" if score else title, " ".join(sentences))


def _ending_of(match: Snapshot) -> str:
    if match.result is None:
        return "The match ended with no result."
    winners = summary.winners_of(match, summary.shown_name_of)
    how = _HOW[match.result.reason]
    if match.outcome_for(match.result.winners[0]) == "drawn":
        return f"{winners} drew{'' if match.result.reason in get_args(Departure) else how}."
    return f"{winners} won{how}."
