from types import SimpleNamespace

from notices import background
from notices.channels.failure import Failure
from notices.models import Delivery
from notices.services.delivering import MOST_ATTEMPTS
from tests.support.club import ok, singles

DOWN = Failure("HTTP 503")


def test_a_failure_is_retried_ever_later_under_one_id(post, north, south):
    singles(north, south)
    post.failure = DOWN
    tries = list(post.after(seconds=31))
    for wait in (2, 6, 18):
        assert post.after(seconds=wait - 1) == []
        tries += post.after(seconds=1)
    assert len(tries) == 4
    assert len({parcel.messages[0].notice.id for parcel in tries}) == 1
    post.failure = None
    assert post.told(seconds=54) == [("north", "turn")]
    assert post.told(hours=2) == []


def test_retry_after_is_obeyed(post, north, south):
    singles(north, south)
    post.failure = Failure("HTTP 429", wait_seconds=100)
    post.after(seconds=31)
    assert (len(post.after(seconds=98)), len(post.after(seconds=2))) == (0, 1)


def test_retries_end(post, north, south):
    singles(north, south)
    post.failure = DOWN
    assert sum(len(post.after(hours=1)) for _ in range(MOST_ATTEMPTS + 2)) == MOST_ATTEMPTS
    assert Delivery.objects.get().status == "failed"


def test_a_retry_is_dropped_once_it_is_untrue(post, north, south):
    match = singles(north, south)
    post.failure = DOWN
    post.after(seconds=31)
    north.play(match)
    assert post.after(seconds=3) == []
    assert Delivery.objects.get().status == "dropped"


def test_a_retry_is_dropped_once_its_channel_is_off(post, north, south):
    singles(north, south)
    post.failure = DOWN
    post.after(seconds=31)
    ok(north.patch("players/me/notices/", {"webhook": False}))
    assert post.after(seconds=3) == []


def test_a_claim_lasts_as_long_as_its_worker(post, north, south, monkeypatch):
    singles(north, south)
    with monkeypatch.context() as stuck:
        stuck.setattr(background, "Thread", lambda **_: SimpleNamespace(start=lambda: None))
        post.after(seconds=31)
    slow, rival = post.courier, background.Courier()
    for _ in range(3):
        post.courier = rival
        assert post.after(seconds=14) == []
        slow.work()
    assert post.told(seconds=15) == [("north", "turn")]


def test_the_admin_shows_only_what_has_failed(post, north, south, admin_client):
    singles(south, north)
    post.after(seconds=31)
    singles(north, south)
    post.failure = DOWN
    post.after(seconds=31)
    page = admin_client.get("/admin/notices/delivery/")
    (row,) = page.context["cl"].result_list
    assert all(words in page.text for words in ("HTTP 503", "webhook", "north"))
    assert "HTTP 503" in admin_client.get(f"/admin/notices/delivery/{row.pk}/change/").text
