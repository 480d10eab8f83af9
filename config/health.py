from typing import Literal

from msgspec import Struct

from core.api.authentication import Probe
from core.api.endpoints import Endpoint
from core.problems import Unavailable
from core.sql import fetch
from games.services import outages


class HealthView(Struct):
    status: Literal["ok"]


# Monitors add parameters of their own, to get past caches.
@Endpoint("check_health", "Service", lane="instant", authentication=Probe, ignores_query=True)
def check_health() -> HealthView:
    """Check that the database answers, and that moves can be stored."""
    if outages.is_under_way():
        raise Unavailable(
            "Moves cannot be stored: the database is away, locked, read-only or full."
        )
    fetch("SELECT 1 FROM games_match LIMIT 1", [])
    return HealthView("ok")
