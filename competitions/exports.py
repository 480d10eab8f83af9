"""Competitions in files: their tables, and a player's own part in them."""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import F
from django.http import StreamingHttpResponse
from msgspec import structs

from competitions import selectors
from competitions.models import Competition, Entrant
from competitions.schemas import StandingView
from games.exports import download
from games.exports.datasets import Row
from games.exports.formats import FORMATS
from players.hooks import AccountData

_COLUMNS = ("competition", "player_id", *StandingView.__struct_fields__, "competition_id")


def download_standings(competition_ids: Sequence[UUID], extension: str) -> StreamingHttpResponse:
    chunks = FORMATS[extension].write("standings", _COLUMNS, map(_rows, competition_ids))
    return download("standings", extension, chunks)


def _rows(competition_id: UUID) -> list[Row]:
    seen = selectors.view_of(competition_id, None)
    names = {each.id: each.name for each in seen.entrants}
    return [
        (seen.name, str(player.id), names[player.id], *figures, str(seen.id))
        for player, *figures in map(structs.astuple, seen.standings)
    ]


def describe_competitions(account: AccountData) -> None:
    organised = Competition.objects.filter(organiser=account.player).order_by("created_at")
    account.sections["competition_organised"] = organised.values(
        "id", "name", "format", "ruleset", "status", "created_at"
    )
    entries = Entrant.objects.filter(player=account.player).order_by("id")
    account.sections["competition_entered"] = entries.values(
        "competition_id", "departure", "place", "is_winner", name=F("competition__name")
    )
