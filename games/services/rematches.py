"""The one follow-up to a match."""

from uuid import UUID, uuid4

from games.problems import MatchNotOver
from games.services.changing import change_match
from games.services.creating import open_match
from games.services.seating import sit_down
from games.store import reading
from games.store.change import Change
from games.store.snapshot import SeatSnapshot, Snapshot
from players.models import Player
from players.profiles import PlayerView
from players.services import holding_account


def rematch(*, match: Snapshot, player: PlayerView) -> Snapshot:
    """Open the rematch if nobody has, and accept the player's seat in it."""
    own_seat = match.seats_of(player.id)[0].number

    def name_it(change: Change) -> None:
        if not change.match.is_over:
            raise MatchNotOver
        if change.match.rematch_id is None:
            change.match.rematch_id = uuid4()
            change.log("rematch", seat=own_seat, actor=player.id)

    def accept(change: Change) -> None:
        # A leaver's seat was opened. They get it back unless someone was quicker.
        moved_on = (own_seat + 1) % len(match.seats)
        sit_down(change, player, moved_on if moved_on in change.match.open_seats() else None)

    with holding_account(player.id):
        naming = change_match(match, name_it)
        old = naming.match
        assert old.rematch_id is not None
        if not naming.entries:
            return change_match(reading.reload(old.rematch_id), accept).match
        return open_match(
            id=old.rematch_id,
            creator_id=player.id,
            ruleset=old.ruleset,
            options=old.options,
            seats=_seats_moved_on(old, player.id),
            visibility=old.visibility,
            rated=old.rated,
            turn_seconds=old.turn_seconds,
        )


def _seats_moved_on(old: Snapshot, caller: UUID) -> list[SeatSnapshot]:
    stayed = [seat.player.id for seat in old.seats if seat.player and not seat.departure]
    invited = set(Player.objects.filter(id__in=stayed, is_active=True).values_list("id", flat=True))

    def next_time(number: int, seat: SeatSnapshot) -> SeatSnapshot:
        if seat.player is None:
            return SeatSnapshot(number, seat.kind, None, seat.accepted)
        if seat.player.id == caller or seat.player.id in invited:
            return SeatSnapshot(number, "player", seat.player, accepted=seat.player.id == caller)
        return SeatSnapshot(number, "open", None, accepted=False)

    return [next_time(number, old.seats[number - 1]) for number in range(len(old.seats))]
