"""A notice as JSON, and in words."""

from typing import Any, NamedTuple

from notices.models import Notice
from notices.needs import Situation


class Message(NamedTuple):
    notice: Notice
    match: Situation

    def as_json(self) -> dict[str, Any]:
        notice = self.notice
        data = {
            "player": notice.player_id,
            "match": notice.match_id,
            "ruleset": self.match.ruleset,
            "version": notice.version,
            "deadline": notice.deadline,
        }
        return {"type": notice.type, "timestamp": notice.due_at, "data": data}

    @property
    def title(self) -> str:
        """It holds no text of any user's, so it is safe in a header."""
        game = self.match.ruleset.capitalize()
        return {
            "turn": f"Your move in {game}",
            "invitation": f"An invitation to {game}",
            "deadline": f"Time is running out in {game}",
            "finished": f"Your match of {game} is over",
        }[self.notice.type]

    @property
    def body(self) -> str:
        others = self._others()
        ending = "has finished" if self.match.status == "finished" else "was called off"
        return {
            "turn": f"It is your turn in your match with {others}.",
            "invitation": f"A seat is kept for you in a match with {others}.",
            "deadline": f"Move soon, or you will time out of your match with {others}.",
            "finished": f"Your match with {others} {ending}.",
        }[self.notice.type]

    def _others(self) -> str:
        names = [each.name for each in self.match.people if each.player != self.notice.player_id]
        *first, last = dict.fromkeys(names)
        return f"{', '.join(first)} and {last}" if first else last
