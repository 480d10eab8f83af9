"""A competition's table as a file, for the API and the admin alike."""

from uuid import UUID

from django.http import StreamingHttpResponse
from msgspec import structs

from competitions import selectors
from competitions.views import StandingView
from games.exports import download
from games.exports.formats import FORMATS

_COLUMNS = ("competition", "player_id", *StandingView.__struct_fields__)


def download_standings(competition_id: UUID, extension: str) -> StreamingHttpResponse:
    seen = selectors.view_of(competition_id, None)
    rows = [
        (seen.name, str(line.player.id), line.player.username, *structs.astuple(line)[1:])
        for line in seen.standings
    ]
    return download("standings", extension, FORMATS[extension].write("standings", _COLUMNS, [rows]))
