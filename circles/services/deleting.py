"""Deleting a circle. A long record would hold up play, so it is cleared a little at a time."""

from typing import Any
from uuid import UUID

from django.db import transaction

from circles.models import Circle, DeletedCircle
from circles.services.holding import put_out
from games.models import Member
from games.selectors.access import members_of

ROWS_AT_ONCE = 1000  # Of each table.


def destroy(circle: UUID) -> None:
    """Call it with the circle held. Its matches keep the ids of a circle and members now gone."""
    put_out(circle, members_of(circle))
    Circle.objects.filter(id=circle).delete()
    if not _clear_some(circle):
        Member.objects.filter(circle=circle).update(player=None, name="")
        DeletedCircle.objects.create(id=circle)


def clear_deleted() -> bool:
    """Take one step, and return whether there was any to take."""
    if not DeletedCircle.objects.exists():
        return False
    with transaction.atomic():
        deleted = DeletedCircle.objects.select_for_update(skip_locked=True).first()
        if deleted and _clear_some(deleted.id):
            deleted.delete()
    return bool(deleted)


def _clear_some(circle: UUID) -> bool:
    """Of the rows that refer to its members, and then the members. Return whether all have gone."""
    members, is_done = Member.objects.filter(circle=circle), True
    relations: Any = Member._meta.get_fields(include_hidden=True)
    for relation in (each for each in relations if not each.concrete):
        rows = relation.related_model.objects
        some = rows.filter(**{f"{relation.field.name}__in": members}).values("pk")[:ROWS_AT_ONCE]
        is_done &= rows.filter(pk__in=some).delete()[0] < ROWS_AT_ONCE
    if is_done:
        members.delete()
    return is_done
