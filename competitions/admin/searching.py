"""The search box of the list of competitions."""

import re

from django.db.models import Q, QuerySet

from competitions.formats import FORMATS
from competitions.models import Competition, Entrant
from games import invite_codes
from games.admin.listing import ids_starting, players_called
from players.models import Player

_AS_LOGGED = re.compile(rf"^({'|'.join(FORMATS)}) ", re.IGNORECASE)


def searched(competitions: QuerySet[Competition], term: str) -> QuerySet[Competition]:
    if not (term := term.strip()):
        return competitions
    wanted = Q(name__icontains=term) | Q(invite_code=invite_codes.tidy(term))
    people = [players_called(term)]
    if span := ids_starting(_AS_LOGGED.sub("", term)):
        wanted |= Q(id__range=span)
        people.append(Player.objects.filter(id__range=span))
    for players in people:
        entered = Entrant.objects.filter(player__in=players).values("competition")
        wanted |= Q(organiser__in=players) | Q(id__in=entered)
    return competitions.filter(wanted)
