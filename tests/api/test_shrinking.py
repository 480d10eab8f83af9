"""Which answers are gzipped, and which headers they go without."""

import gzip
import threading
from random import Random

import pytest

from core.api.compression import GzipStream
from players import tokens
from players.models import Player
from server import shrinking
from tests.support.club import PASSWORD, ok, refused, singles, url

PLAIN = {"Accept-Encoding": "identity"}
ALWAYS = {"cache-control", "x-request-id"}
WITH_A_BODY = ALWAYS | {"content-type", "x-content-type-options"}


def is_gzipped(response):
    return response.headers.get("Content-Encoding") == "gzip"


@pytest.mark.parametrize(
    ("accepted", "is_packed"),
    [
        ("gzip", True),
        ("br, GZIP;q=0.5", True),
        ("identity", False),
        ("gzip;q=0", False),
        ("gzip; q=0.0, br", False),
    ],
)
def test_a_large_answer_is_compressed_for_those_who_take_it(north, accepted, is_packed):
    matches = [north.create() for _ in range(10)]
    response = north.get("matches/", {"Accept-Encoding": accepted})
    assert "Accept-Encoding" in response.headers["Vary"]
    assert response.headers.get("Content-Encoding") == ("gzip" if is_packed else None)
    assert (int(response.headers["Content-Length"]) < len(response.content) / 3) == is_packed
    assert ok(response)["results"] == matches[::-1]


def test_an_answer_to_any_method_is_gzipped_and_so_is_a_refusal(north):
    created = north.post("matches/", {"ruleset": "golf"})
    match = ok(created, 201)
    moved = north.move(match)
    stale = north.move(match, match["legal_moves"][1])
    assert refused(stale, 409, "stale_version")["match"] == ok(moved)["match"]
    read, head = north.get(url(match)), north.request("HEAD", url(match))
    assert all(map(is_gzipped, [created, moved, stale, read, head]))
    assert head.headers["Content-Length"] == read.headers["Content-Length"]
    repeated = north.move(match, headers=PLAIN)
    assert (is_gzipped(repeated), ok(repeated)) == (False, ok(moved))


def test_each_encoding_has_its_own_etag_and_either_gets_a_304(north):
    path = url(north.create())
    etags = {north.get(path, accepted).headers["ETag"] for accepted in (PLAIN, {})}
    assert len(etags) == 2
    for etag in etags:
        unchanged = north.get(path, {"If-None-Match": etag})
        assert (unchanged.status_code, unchanged.headers["ETag"]) == (304, etag)
        assert unchanged.headers["Vary"] == north.get(path).headers["Vary"]


def test_gzip_starts_at_one_kib(north, monkeypatch):
    for size in (1023, 1024):
        monkeypatch.setattr("msgspec.json.encode", lambda _, size=size: b"1" * size)
        assert is_gzipped(north.request("GET", "players/me/", checked=False)) == (size == 1024)


def test_streams_and_tokens_are_not_gzipped(club, north, monkeypatch):
    monkeypatch.setattr(shrinking, "SMALLEST_GZIPPED", 1)
    for answer in (
        north.get(url(north.resign(north.create()), "stream")),
        club.nobody.post("players/guest/"),
        club.nobody.post("players/", {"username": "west", "password": PASSWORD}),
        club.nobody.post("tokens/", {"username": "west", "password": PASSWORD}),
        north.post("tokens/", {}),
    ):
        assert not is_gzipped(answer.raise_for_status())
    assert is_gzipped(north.get("players/me/"))


def test_any_endpoint_that_comes_to_give_a_token_is_no_longer_gzipped(north, monkeypatch):
    def with_a_token(_):
        return b'{"key": "%s"}' % tokens.issue(Player.objects.get()).encode().ljust(2000)

    monkeypatch.setattr("msgspec.json.encode", with_a_token)
    answer = north.request("GET", "players/me/", checked=False)
    assert (list(ok(answer)), is_gzipped(answer)) == (["key"], False)


def test_a_very_large_answer_is_not_gzipped_on_the_event_loop(north, monkeypatch):
    threads, gzipped = [], shrinking.gzipped

    def noting_thread(*arguments):
        threads.append(threading.current_thread())
        return gzipped(*arguments)

    matches = [north.create("golf", seats=["me"] * 8) for _ in range(8)]
    monkeypatch.setattr(shrinking, "gzipped", noting_thread)
    assert north.all("matches/") == matches[::-1]
    assert threads == [threading.current_thread()]  # Which stands in for every pool.


def test_a_stream_whose_events_outgrow_its_window_stays_small_and_one_gzip_body():
    stream, events = GzipStream(), [b"small", *[Random(0).randbytes(9000)] * 4]
    pieces = [stream.piece(event) for event in events]
    assert len(pieces[-1]) < 200
    assert gzip.decompress(b"".join([*pieces, stream.end()])) == b"".join(events)


def test_data_has_only_the_headers_that_it_needs(club, north, south):
    match = singles(north, south)
    minimal = north.move(match, headers={"Prefer": "return=minimal"})
    assert set(minimal.headers) == ALWAYS | {"preference-applied"}
    for answer in (north.move(match, headers=PLAIN), north.get("nothing/")):
        assert set(answer.headers) == WITH_A_BODY | {"content-length"}
    stream = north.get(url(match, "stream"))
    assert set(stream.headers) - {"content-length"} == WITH_A_BODY | {"x-accel-buffering"}
    assert set(north.delete("tokens/current/").headers) == ALWAYS


@pytest.mark.parametrize("path", ["/", "/admin/login/"])
def test_a_page_keeps_its_own(club, path):
    headers = club.http.get(f"http://localhost{path}").raise_for_status().headers
    assert headers["Referrer-Policy"] == headers["Cross-Origin-Opener-Policy"] == "same-origin"
    assert headers["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize("site", ["same-origin", "same-site", "cross-site"])
def test_only_our_own_pages_get_no_cors_headers(north, site):
    answer = north.get("players/me/", {"Origin": "http://localhost", "Sec-Fetch-Site": site})
    assert ("Access-Control-Allow-Origin" in answer.headers) == (site != "same-origin")
