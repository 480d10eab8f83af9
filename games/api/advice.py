"""The bot's advice."""

from collections.abc import Iterator
from typing import ClassVar
from uuid import UUID
from weakref import WeakValueDictionary

import msgspec
from django.http import HttpResponse

from core.api.endpoints import Endpoint
from core.lanes import PutOff
from core.problems import Forbidden
from games.api.matches import SeatedMatch, VisibleMatch
from games.problems import MatchNotActive, MatchNotOver, NotSeated, NotYourTurn
from games.selectors import advice
from games.store import analyses
from games.store.snapshot import Snapshot
from players.authentication import Caller
from players.limits import SLOW_REQUESTS

# Entries in the log of a match to be analysed. One of Golf takes a third of a millisecond.
MOST_IN_ONE_PIECE, MOST_ALONGSIDE_OTHERS = 150, 4000


@Endpoint(
    "get_hint",
    "Advice",
    limit=SLOW_REQUESTS,
    problems=[NotSeated, Forbidden, MatchNotActive, NotYourTurn],
)
def get_hint(caller: Caller, match: SeatedMatch) -> advice.Hint:
    """Ask what the bot would play.

    On your turn, unless it is a rated match, a quick match or a fixture. The same visible history
    always gives the same hint.
    """
    return advice.hint(match=match, player=caller.id)


@Endpoint("get_analysis", "Advice", lane="heavy", limit=SLOW_REQUESTS, problems=[MatchNotOver])
def get_analysis(match: VisibleMatch) -> advice.Analysis | HttpResponse:
    """Compare each decision of a match that is over with the bot's."""
    if not match.is_over:
        raise MatchNotOver.given(match)
    wanted = _wanted.setdefault(match.id, _LongAnalysis(match))
    content = wanted.content or analyses.load(match)
    if content is None:
        if match.version > MOST_IN_ONE_PIECE:
            raise PutOff(wanted, is_large=match.version > MOST_ALONGSIDE_OTHERS)
        content = _store(match, list(advice.decisions_in(match)))
    return HttpResponse(content, "application/json")


def _store(match: Snapshot, decisions: list[advice.Decision]) -> bytes:
    """It is the same for all who may see the match."""
    content = msgspec.json.encode(advice.analysis_of(match, decisions))
    analyses.save(match, content)
    return content


class _LongAnalysis:
    """It is made a decision at a time, and only once for all who are waiting for it."""

    # The last large one to be worked on is kept, for a client that tires of waiting and asks again.
    latest: ClassVar["_LongAnalysis"]

    def __init__(self, match: Snapshot) -> None:
        self.content: bytes | None = None
        self._match = match
        self._steps: Iterator[None] | None = None

    def __iter__(self) -> Iterator[None]:
        if self._match.version > MOST_ALONGSIDE_OTHERS:
            _LongAnalysis.latest = self
        self._steps = self._steps or self._make()
        return self._steps

    def _make(self) -> Iterator[None]:
        decisions = []
        try:
            for decision in advice.decisions_in(self._match):
                decisions.append(decision)
                yield
        except Exception:
            self._steps = None  # Whoever asks next starts again.
            raise
        self.content = _store(self._match, decisions)


_wanted = WeakValueDictionary[UUID, _LongAnalysis]()
