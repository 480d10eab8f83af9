import pytest

from tests.support.club import Club
from tests.support.server import Server


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def database(request):
    """A `cluster` for `Server`."""
    return request.getfixturevalue("cluster") if request.param == "postgresql" else ""


@pytest.fixture(scope="module")
def default_server(tmp_path_factory, database):
    """On default settings, but with two workers wherever it can use them."""
    settings = {"RATE_LIMITS": "on", "WORKERS": "2" if database else "1"}
    with Server(tmp_path_factory.mktemp("default"), cluster=database, **settings) as server:
        yield server


@pytest.fixture
def default_club(default_server):
    with Club(default_server.url) as club:
        yield club
