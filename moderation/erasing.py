"""What goes from reports and from the admin's log when an account is erased."""

import re
from uuid import UUID

from django.contrib.admin.models import LogEntry
from django.db import transaction
from django.db.models import Q, TextField, Value
from django.db.models.functions import Cast, Replace

from games.models import Audience, Member, Seat
from moderation.models import Report
from players import services
from players.models import FormerName, Player

ERASED = "[erased]"


@transaction.atomic
def erase_account(*, player: Player, admin: UUID) -> None:
    """An open report about the admin keeps its text, or they could erase the evidence.

    To refuse would tell them who had reported them.
    """
    evidence = list(Report.objects.filter(reporter=player, player=admin, outcome=None))
    services.erase(player=player)
    Report.objects.bulk_update(evidence, ["text"])


def erase_texts(reporter: UUID) -> None:
    """What others wrote of the player stays, or deleting an account would destroy the evidence."""
    Report.objects.filter(reporter=reporter).update(text="")


def erase_names_in_reasons(player: UUID) -> None:
    """Only in entries that concern them, or anyone could blank a word by taking it as a name."""
    reports = Report.objects.filter(Q(player=player) | Q(reporter=player))
    concerning = Q(subject=player.hex)
    for subjects in (
        Seat.objects.filter(player=player).values(digits=digits_of("match")),
        Audience.objects.filter(player=player).values(digits=digits_of("competition")),
        Member.objects.filter(player=player).values(digits=digits_of("circle")),
        reports.values(digits=digits_of("id")),
        reports.values(digits=digits_of("player")),
    ):
        concerning |= Q(subject__in=subjects)
    names = names_of(player)
    for entry in LogEntry.objects.alias(subject=digits_of("object_id")).filter(concerning):
        # What was done comes before the colon, and entries are found by it.
        verb, colon, reason = entry.change_message.partition(": ")
        if names.search(reason):
            entry.change_message = verb + colon + names.sub(ERASED, reason)
            entry.save(update_fields=["change_message"])
    for report in reports.exclude(closed_because=""):
        report.closed_because = names.sub(ERASED, report.closed_because)
        report.save(update_fields=["closed_because"])


def names_of(player: UUID) -> re.Pattern[str]:
    """Finds their name, former names and email, in any case, but not within a longer word."""
    known = {
        *Player.objects.values_list("username", "email").get(pk=player),
        *FormerName.objects.filter(player=player).values_list("username", flat=True),
    }
    longest_first = sorted(filter(None, known), key=len, reverse=True)
    # Not \b, as some scripts put no spaces between words.
    either = "|".join(map(re.escape, longest_first))
    return re.compile(f"(?<![a-z0-9])(?:{either})(?![a-z0-9])", re.IGNORECASE)


def digits_of(column: str) -> Replace:
    """The log keeps an id as text with hyphens, and SQLite keeps one without."""
    return Replace(Cast(column, TextField()), Value("-"), output_field=TextField())
