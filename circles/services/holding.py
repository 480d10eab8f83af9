"""The lock under which a circle changes, and the steps that several changes share.

A circle is locked after accounts, and before matches.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from circles import hooks
from circles.models import Circle, Claim
from core.problems import Forbidden, NotAuthenticated, NotFound
from games import invite_codes
from games.models import Member
from games.selectors.access import NO_SUCH_CIRCLE, members_of
from games.services.accounts.closing import leave_circle
from games.services.seating.members import require_member
from players.services import lock_accounts


@contextmanager
def holding(
    circle_id: UUID, *callers: UUID, leaving: QuerySet[Member] | None = None
) -> Iterator[Circle]:
    """`leaving` finds the members whose accounts may be put out, and so must be locked too."""
    while True:
        with transaction.atomic():
            locked = accounts_of(leaving)
            if not lock_accounts([*callers, *locked]).issuperset(callers):
                raise NotAuthenticated
            if not (found := lock([circle_id])):
                raise NotFound(NO_SUCH_CIRCLE)
            if accounts_of(leaving) <= locked:
                yield found[0]
                appoint_keeper(circle_id)
                return
            # One came in meanwhile. To lock their account now would be out of order.
            transaction.set_rollback(True)


def lock(circle_ids: Collection[UUID]) -> list[Circle]:
    circles = Circle.objects.filter(id__in=circle_ids).order_by("id")
    return list(circles.select_for_update(no_key=True))


def accounts_of(members: QuerySet[Member] | None) -> set[UUID]:
    if members is None:
        return set()
    return set(members.exclude(player=None).values_list("player", flat=True))


def require_keeper(circle: UUID, player: UUID) -> None:
    if not require_member(circle, player).is_keeper:
        raise Forbidden("Only a keeper of the circle may do this.")


def appoint_keeper(circle: UUID) -> None:
    """If it has none who can sign in, then whoever has been there longest, guests last."""
    accounts = members_of(circle).exclude(player=None)
    first = accounts.order_by(
        "-player__is_active", "-is_keeper", "player__is_guest", "joined_at", "id"
    ).first()
    if first and not first.is_keeper:
        Member.objects.filter(id=first.id).update(is_keeper=True)


def renew_codes(circle: Circle) -> None:
    """No code or link that has been given out works any more."""
    circle.invite_code = invite_codes.unused(Circle)
    circle.save(update_fields=["invite_code"])
    Claim.objects.filter(member__circle=circle.id).delete()


def put_out(circle: UUID, members: QuerySet[Member]) -> None:
    """Call it with the circle and their accounts locked."""
    players = accounts_of(members)
    Claim.objects.filter(member__in=members).delete()
    members.update(left_at=timezone.now(), is_keeper=False)
    see_off(circle, players)


def see_off(circle: UUID, players: Collection[UUID]) -> None:
    """For accounts that are no longer members."""
    if players:
        leave_circle(circle, players)
        hooks.LEFT.tell(hooks.Departure(circle, players))
