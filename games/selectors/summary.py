"""Who played, the score and who won, each in a few words. Names are users' text."""

from collections import defaultdict
from collections.abc import Callable

from games.perspective import name_in
from games.store.snapshot import SeatSnapshot, Snapshot

Naming = Callable[[SeatSnapshot], str]
# A username has no space, so no player can pass for one of these.
_BOTS = {"easy_bot": "Easy bot", "medium_bot": "Medium bot", "bot": "Hard bot"}


def name_of(seat: SeatSnapshot) -> str:
    """For admins."""
    return _with_account(seat, seat.name or seat.member_name)


def shown_name_of(seat: SeatSnapshot) -> str:
    """For players, who know a bot by the client's name for it, and may be outside a circle."""
    return _BOTS.get(seat.kind) or _with_account(seat, seat.name)


def _with_account(seat: SeatSnapshot, name: str | None) -> str:
    """A seat's own name can be anything, even another player's, so its account is named too."""
    return f"{name} ({seat.player.username})" if name and seat.player else name_in(seat)


def sides_of(match: Snapshot, naming: Naming = name_of) -> str:
    sides = defaultdict(list)
    for seat in match.seats:
        sides[match.rules.side_of(seat.number)].append(naming(seat))
    return (" vs " if len(sides) == 2 else ", ").join(map(" & ".join, sides.values()))


def score_of(match: Snapshot) -> str | None:
    return match.rules.scoreline(match.rules.view(match.state, None)) if match.state else None


def winners_of(match: Snapshot, naming: Naming = name_of) -> str | None:
    winners = match.result.winners if match.result else []
    return " & ".join(naming(match.seats[seat]) for seat in winners) or None
