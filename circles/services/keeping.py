"""Changing a circle and its members, leaving one, and ending one."""

from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from circles import names, selectors
from circles.problems import LastKeeper
from circles.selectors import MemberView
from circles.services.deleting import destroy
from circles.services.holding import holding, put_out, renew_codes, require_keeper
from core.problems import Fault, Forbidden, Invalid, NotFound
from games.models import Member
from games.selectors.access import NO_SUCH_MEMBER, members_of
from games.services.seating.members import require_member


def rename_circle(*, circle_id: UUID, caller: UUID, name: str | None) -> None:
    with holding(circle_id, caller) as circle:
        require_keeper(circle_id, caller)
        if name is not None:
            circle.name = names.tidy("name", name)
            circle.save(update_fields=["name"])


def renew(*, circle_id: UUID, caller: UUID) -> None:
    with holding(circle_id, caller) as circle:
        require_keeper(circle_id, caller)
        renew_codes(circle)


def update_member(
    *, circle_id: UUID, caller: UUID, member_id: UUID, name: str | None, is_keeper: bool | None
) -> MemberView:
    with holding(circle_id, caller):
        own = require_member(circle_id, caller)
        if not (member := members_of(circle_id).filter(id=member_id).first()):
            raise NotFound(NO_SUCH_MEMBER)
        if member != own or is_keeper not in (None, own.is_keeper):
            require_keeper(circle_id, caller)
        if name is not None and name != member.name:
            others = selectors.names_in(circle_id, but=member.id)
            username = member.player.username if member.player else ""
            member.name = names.chosen("name", name, others, username)
        if is_keeper and not member.player:
            raise Invalid(Fault("is_keeper", "conflict", "A keeper needs an account."))
        if is_keeper is not None:
            if not is_keeper and not _able(member).filter(is_keeper=True).exists():
                raise LastKeeper
            member.is_keeper = is_keeper
        member.save()
        return selectors.member_view(member.id)


def remove_member(*, circle_id: UUID, caller: UUID, member_id: UUID, erase: bool) -> None:
    """Or leave. One who has already gone may still erase their own name."""
    rows = Member.objects.filter(circle=circle_id, id=member_id)
    with holding(circle_id, caller, leaving=rows) as circle:
        member = rows.first()
        is_own = member and member.player_id == caller
        if not is_own:
            require_keeper(circle_id, caller)
        if not member:
            raise NotFound(NO_SUCH_MEMBER)
        if not member.left_at:
            if is_own and not _able(member).exists():
                raise LastKeeper(
                    "Nobody else could keep this circle. Delete it, or invite someone."
                )
            put_out(circle_id, rows)
            if member.player_id and not is_own:
                renew_codes(circle)  # To bar their account would not stop them as a new guest.
        if erase:
            rows.update(name=names.ERASED)


def delete_circle(*, circle_id: UUID, caller: UUID) -> None:
    require_keeper(circle_id, caller)  # Before every member's account is locked, as well as after.
    with holding(circle_id, caller, leaving=members_of(circle_id)):
        require_keeper(circle_id, caller)
        destroy(circle_id)


def close_circle(*, circle_id: UUID) -> None:
    """For an admin, who can still read it afterwards."""
    with holding(circle_id, leaving=members_of(circle_id)) as circle:
        if circle.closed_at:
            raise Forbidden("This circle is already closed.")
        circle.closed_at = timezone.now()
        circle.save(update_fields=["closed_at"])
        put_out(circle_id, members_of(circle_id))
        # Nobody is left who could erase these later.
        Member.objects.filter(circle=circle_id, player=None).update(name=names.ERASED)


def _able(besides: Member) -> QuerySet[Member]:
    """The other members who can sign in."""
    return members_of(besides.circle).filter(player__is_active=True).exclude(id=besides.id)
