"""The ways into a circle: making one, its code, a keeper's link, and being added."""

import secrets
from datetime import timedelta
from hashlib import sha256
from uuid import UUID

from django.conf import settings
from django.utils import timezone

from circles import names, selectors
from circles.models import CLAIM_CODE_LENGTH, MOST_MEMBERS, Circle, Claim
from circles.problems import AlreadyMember, CircleFull
from circles.selectors import NO_SUCH_CODE, MemberView, names_in
from circles.services.holding import holding, require_keeper, see_off
from core.problems import Fault, Forbidden, Invalid, NotFound, Throttled
from games import invite_codes
from games.models import Member, Seat
from games.selectors.access import NO_SUCH_MEMBER, circles_of, members_of
from games.services.play import storage
from games.services.seating.creating import require_same_request
from games.services.seating.members import require_member
from games.store.writing import Idempotency
from players.models import Player
from players.profiles import PlayerView
from players.services import holding_account

MOST_CIRCLES = 20  # For one player.
MOST_EVER = 2000  # Members of one circle, with those who have left.
LINK_LASTS = timedelta(days=7)
KILOBYTES = 0.5  # What a circle, a member or a link stores.

Account = Player | PlayerView


def create_circle(
    *, player: Account, name: str, member_name: str | None, idempotency: Idempotency | None = None
) -> UUID:
    if player.is_guest:
        raise Forbidden("Guests cannot make a circle. Set a username and password first.")
    name = names.tidy("name", name)
    if member_name is None:
        member_name = names.free(player.username, [])
    else:
        member_name = names.chosen("member_name", member_name, [], player.username)
    key, digest = idempotency or (None, None)
    key = key and sha256(f"{player.id} {key}".encode()).hexdigest()
    with holding_account(player.id):
        own = Circle.objects.filter(id__in=circles_of(player.id))
        if key and (earlier := own.filter(idempotency_key=key).first()):
            require_same_request(earlier.request_digest, digest)
            return earlier.id
        _require_room_for_circle(player.id)
        _pay(rows=2)
        circle = Circle.objects.create(
            name=name,
            invite_code=invite_codes.unused(Circle),
            idempotency_key=key,
            request_digest=digest,
        )
        Member.objects.create(
            circle=circle.id, player_id=player.id, name=member_name, is_keeper=True
        )
    return circle.id


def join(code: str, player: Account, name: str | None = None) -> UUID:
    """Return the circle. A wrong code is `NotFound`, which the caller must count as a guess."""
    circle, claim = selectors.invite_with(code, player.id)
    claimed = Member.objects.filter(id=claim.member_id) if claim else None
    with holding(circle.id, player.id, leaving=claimed):
        # Again, as the code may have been renewed or used while this waited for the lock.
        claim = selectors.invite_with(code, player.id).claim
        own = Member.objects.filter(circle=circle.id, player=player.id).first()
        if own and not own.left_at:
            if claim and claim.member != own:
                raise AlreadyMember
            return circle.id
        if selectors.is_kept_out(circle.id, player.id):
            raise NotFound(NO_SUCH_CODE)
        _require_room_for_circle(player.id)
        member = claim.member if claim else own or Member(circle=circle.id)
        others = names_in(circle.id, but=member.id)
        if name is not None:
            member.name = names.chosen("name", name, others, player.username)
        elif not claim:
            is_known = own and own.name != names.ERASED
            member.name = names.free(member.name if is_known else player.username, others)
        if claim:
            _use(claim, player.id)
        else:
            member.player_id = player.id
            _admit(member)
    return circle.id


def add_member(*, circle_id: UUID, caller: UUID, name: str) -> MemberView:
    """One who had that very name and no account comes back, so that a removal can be undone."""
    with holding(circle_id, caller):
        require_member(circle_id, caller)
        name = names.chosen("name", name, names_in(circle_id))
        former = Member.objects.filter(circle=circle_id, player=None, name=name)
        member = former.order_by("left_at").last() or Member(circle=circle_id, name=name)
        _admit(member)
        return selectors.member_view(member.id)


def link_to_member(*, circle_id: UUID, caller: UUID, member_id: UUID) -> Claim:
    """A guest's member can be handed on too, as a guest who loses their device has no way back."""
    with holding(circle_id, caller):
        require_keeper(circle_id, caller)
        if not (member := members_of(circle_id).filter(id=member_id).first()):
            raise NotFound(NO_SUCH_MEMBER)
        if member.player and not member.player.is_guest:
            raise Invalid(Fault("", "conflict", "This member has an account, and can sign in."))
        now, claims = timezone.now(), Claim.objects.filter(member=member)
        if not (claim := claims.filter(used_by=None, expires_at__gt=now).first()):
            _pay(rows=1)
            code = "".join(secrets.choice(invite_codes.ALPHABET) for _ in range(CLAIM_CODE_LENGTH))
            claim = Claim(member=member, code=code)
        claim.expires_at = now + LINK_LASTS
        claim.save()
        return claim


def has_room_for_circle(player: UUID) -> bool:
    return not settings.RATE_LIMITS or circles_of(player).count() < MOST_CIRCLES


def _require_room_for_circle(player: UUID) -> None:
    if not has_room_for_circle(player):
        raise Throttled(60, f"You are in {MOST_CIRCLES} circles. Leave one first.")


def _use(claim: Claim, player: UUID) -> None:
    member, displaced = claim.member, claim.member.player
    if displaced and not displaced.is_guest:  # They have signed up since the link was made.
        raise NotFound(NO_SUCH_CODE)
    # Cut off from its account, an earlier member's name would outlive that account's deletion.
    earlier = Member.objects.filter(circle=member.circle, player=player)
    earlier.update(player=None, name=names.ERASED)
    member.player_id, member.is_keeper, claim.used_by = player, False, player
    member.save()
    claim.save()
    see_off(member.circle, [displaced.id] if displaced else [])


def _admit(member: Member) -> None:
    """One who is new, or who had left."""
    if members_of(member.circle).count() >= MOST_MEMBERS:
        raise CircleFull
    if not member.left_at:
        _make_room(member.circle)
        _pay(rows=1)
    member.joined_at, member.left_at = timezone.now(), None
    member.save()


def _make_room(circle: UUID) -> None:
    """By forgetting those who came and went without playing."""
    ever = Member.objects.filter(circle=circle)
    if ever.count() < MOST_EVER:
        return
    seated = Seat.objects.filter(match__circle=circle).values_list("member", flat=True)
    played = [member for member in seated.distinct() if member]
    # One who has only just left may be in a match that is still being created.
    ever.filter(left_at__lt=timezone.now() - timedelta(minutes=10)).exclude(id__in=played).delete()
    if ever.count() >= MOST_EVER:
        raise CircleFull(f"This circle has had {MOST_EVER:,} members, with those who have left.")


def _pay(*, rows: int) -> None:
    storage.require_room()
    storage.spend(rows * KILOBYTES)
