import pytest

from tests.support.club import Club, Device


@pytest.fixture
def north(live_club):
    return live_club.guest()


@pytest.fixture
def south(live_club):
    return live_club.guest()


@pytest.fixture(scope="module")
def twin(server):
    with server.twin() as twin, Club(twin.url) as club:
        yield lambda device: Device(club.http, device.player, device.token)
