from typing import Literal

from msgspec import Struct

from core.api.authentication import Probe
from core.api.endpoints import Endpoint
from core.sql import fetch


class HealthView(Struct):
    status: Literal["ok"]


@Endpoint("check_health", "Service", lane="quick", authentication=Probe)
def check_health() -> HealthView:
    """Check that the database answers."""
    fetch("SELECT 1 FROM games_match LIMIT 1", [])
    return HealthView("ok")
