import pytest

from config.server.routing import lane_for

MATCH = "/api/v1/matches/3d1f6c52-7b0e-4c55-8a3e-5f2b9c0d7e44/"


@pytest.mark.parametrize(
    ("method", "path", "lane"),
    [
        ("POST", f"{MATCH}moves/", "moves"),
        ("GET", f"{MATCH}moves/", "slow"),
        ("GET", f"{MATCH}analysis/", "slow"),
        ("HEAD", MATCH, "quick"),
        ("POST", "/api/v1/tokens/", "password"),
        ("POST", "/admin/login/", "password"),
        ("GET", "/admin/games/match/", "slow"),
        ("GET", "/api/schema/", "slow"),
    ],
)
def test_work_is_slow_unless_it_is_declared_otherwise(method, path, lane):
    assert lane_for({"method": method, "path": path}) == lane
