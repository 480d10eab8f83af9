"""Finding players, some of whom are open only to their circles."""

from typing import Annotated

from django.http import HttpRequest
from msgspec import Meta

from core.api.endpoints import Call, Endpoint, From
from core.api.paging import Page, PageQuery, Row, page_of
from core.api.reading import NO_NUL
from core.problems import NotFound
from games.selectors.access import is_open_to, is_stranger_to_any
from players import names, profiles
from players.authentication import Caller
from players.models import Player
from players.profiles import PlayerView


def _open_player(call: Call) -> Player:
    player = profiles.find_player(player_id=call.path["player_id"])
    if player.open_to != "anyone" and is_stranger_to_any(call.caller.id, [player.id]):
        raise NotFound(profiles.NO_SUCH_PLAYER)
    return player


OpenPlayer = Annotated[Player, From(_open_player)]


class NameQuery(PageQuery, kw_only=True):
    name: Annotated[
        str,
        NO_NUL,
        Meta(min_length=2, max_length=names.MAX_LENGTH, description="How the name starts."),
    ]


@Endpoint("find_players", "Players", lane="quick")
def find_players(request: HttpRequest, caller: Caller, query: NameQuery) -> Page[PlayerView]:
    """Find full players who are open to you, by the start of their name, in any case."""

    def show(rows: list[Row]) -> list[PlayerView]:
        return [PlayerView(row["id"], row["username"], is_guest=False) for row in rows]

    found = profiles.players_named(start=query.name).filter(is_open_to(caller.id))
    return page_of(request, query, found, {"username_key": Annotated[str, NO_NUL]}, show)
