"""Storing a notice of each need in the matches that have changed, and of competitions' news."""

from datetime import datetime

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from competitions.hooks import Announcement
from games.models import Match
from notices import causes
from notices.causes import Situation
from notices.models import Notice

AT_ONCE = 100


def look_at_matches(now: datetime) -> bool:
    """Return whether there may be more. Workers that look at the same match store the same rows."""
    quiet_since = now - causes.delay()
    unnoticed = Match.objects.filter(unnoticed_since__lte=quiet_since).order_by("unnoticed_since")
    matches = causes.situations_of(list(unnoticed.values_list("id", flat=True)[:AT_ONCE]))
    if not matches:
        return False
    notices, lively = [], set()
    for match in matches.values():
        if match.status == "active" and match.changed_at > quiet_since:
            lively.add(match.id)
        else:
            notices += _notices_of(match, now)
    # In one order, so that two workers cannot deadlock.
    notices.sort(
        key=lambda each: (each.match_id, each.player_id, each.type, each.turn, each.occasion)
    )
    with transaction.atomic():
        Notice.objects.bulk_create(notices, ignore_conflicts=True)
        # One that is locked, or has changed since it was read, is looked at again.
        free = Match.objects.filter(id__in=matches).select_for_update(no_key=True, skip_locked=True)
        as_read = {
            (each.id, each.version, each.asides, each.changed_at) for each in matches.values()
        }
        stored = free.values_list("id", "version", "asides", "changed_at")
        done = {row[0] for row in as_read.intersection(stored)}
        Match.objects.filter(id__in=done & lively).update(unnoticed_since=F("changed_at"))
        Match.objects.filter(id__in=done - lively).update(unnoticed_since=None)
    return len(matches) == AT_ONCE


def store_announcement(announcement: Announcement) -> None:
    competition, what, players = announcement
    now = timezone.now()
    Notice.objects.bulk_create(
        Notice(
            player_id=player, type="competition", competition_id=competition, what=what, due_at=now
        )
        for player in players
    )


def _notices_of(match: Situation, now: datetime) -> list[Notice]:
    return [
        Notice(
            player_id=cause.player,
            match_id=match.id,
            type=cause.type,
            turn=cause.turn,
            occasion=cause.occasion,
            due_at=cause.due_at,
            version=match.version,
            deadline=None if cause.type == "proposal" else match.deadline,
        )
        for cause in causes.causes_in(match, now)
    ]
