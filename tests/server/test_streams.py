import gzip
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.club import ONE_GAME, PASSWORD, ok, refused, singles, url
from tests.support.server import eventually
from tests.support.streams import PlayerStream, Stream, entries_of

SIX = {"ruleset": "golf", "options": {"layout": "six"}}
# Once a later request has been held and answered, an earlier one has had its chance to be.
BRIEFLY = {"wait": 0.2}
COMPRESS = {"compress": "true"}


def test_every_device_gets_every_entry_and_the_stream_ends_with_the_match(live_club, north):
    match = north.create(options=ONE_GAME)
    laptop = live_club.device(north.post("tokens/", {}))
    with ExitStack() as stack:
        streams = [stack.enter_context(Stream(each, match, 0)) for each in (north, laptop) * 3]
        match = north.play_out(match)
        for stream in streams:
            updates = list(stream)
            assert entries_of(updates) == north.all(url(match, "moves"))
            assert updates[-1]["match"] == match


def test_each_viewer_gets_their_own_view_from_any_server(live_club, twin, north, south):
    match = singles(north, south, visibility="public", **SIX)
    viewers = [north, south, live_club.guest()]
    viewers += [twin(viewer) for viewer in viewers]
    with ExitStack() as stack:
        streams = [stack.enter_context(Stream(viewer, match)) for viewer in viewers]
        assert [next(stream) for stream in streams] == [
            {"match": viewer.read(match), "moves": []} for viewer in viewers
        ]
        north.play(match, {"type": "draw", "source": "stock"})
        pushed = [next(stream)["match"] for stream in streams]
        assert [bool(each["table"]["drawn"]) for each in pushed] == [True, False, False] * 2
        # What is pushed is what a read gives, and tests/api/test_secrets.py covers reads.
        for _ in range(12):
            assert pushed == [viewer.read(match) for viewer in viewers]
            mover = pushed[0]["to_move"]
            entries = ok(viewers[mover].move(pushed[mover]))["moves"]
            updates = [next(stream) for stream in streams]
            assert [update["moves"] for update in updates] == [entries] * 6
            pushed = [update["match"] for update in updates]


def test_a_change_too_big_for_a_notice_reaches_another_server(twin, north, south):
    match = north.create("golf", seats=["me", *["easy_bot"] * 6, "open"])
    with Stream(twin(north), match) as stream:
        south.join(match)
        north.resign(match)
        match = south.play(south.read(match))
        entries = entries_of(stream.until(match["version"]))
    assert entries == north.all(url(match, "moves"))
    assert len(entries) > 20


def test_a_stream_cut_at_any_point_resumes_without_a_gap_or_a_repeat(north):
    """Moves land all the while, so some fall between a stream's first read and its subscription."""
    match, chance = north.create(seats=["me", "me"], sandbox={"seed": "long"}), random.Random(0)
    entries, status, cuts = [], "active", 0
    with ThreadPoolExecutor(1) as thread:
        playing = thread.submit(north.play_out, match)
        while status == "active":
            with Stream(north, match, len(entries), checked=False) as stream:
                for update, _ in zip(stream, range(chance.randint(1, 4)), strict=False):
                    entries += update["moves"]
                    status = update["match"]["status"]
            cuts += 1
    assert entries == north.all(url(playing.result(), "moves"))
    assert cuts > 5


def test_a_stream_is_neither_compressed_nor_buffered(north):
    with Stream(north, north.create(), headers={"Accept-Encoding": "gzip, br"}) as stream:
        headers = stream.response.headers
    assert headers["Content-Type"] == "text/event-stream"
    assert "Content-Encoding" not in headers
    assert headers["X-Accel-Buffering"] == "no"
    assert "no-transform" in headers["Cache-Control"]


def test_a_compressed_stream_has_each_event_of_a_plain_one_as_it_happens(north):
    match = north.create()
    with (
        Stream(north, match) as plain,
        Stream(north, match, params=COMPRESS) as packed,
        PlayerStream(north, params=COMPRESS) as own,
    ):
        assert packed.response.headers["Content-Encoding"] == "gzip"
        assert own.response.headers["Content-Encoding"] == "gzip"
        assert own.until_ready() == {match["id"]: match}
        for act in (north.play, north.play, north.resign):
            assert next(packed) == next(plain)
            match = act(match)
            assert own.until(match) == match
        assert list(packed) == list(plain)


def test_a_compressed_stream_ends_as_one_whole_gzip_body(north):
    match = north.create()
    with Stream(north, match, params=COMPRESS) as live:
        north.resign(match)
        assert gzip.decompress(b"".join(live.response.iter_raw())).count(b"\ndata: ") == 2
    with Stream(north, match, params=COMPRESS) as over:
        body = gzip.decompress(b"".join(over.response.iter_raw()))
    assert body == north.get(url(match, "stream")).content


@pytest.mark.parametrize("accepted", ["identity", "br", "gzip;q=0"])
def test_a_stream_is_plain_for_a_client_that_asks_for_gzip_but_does_not_take_it(north, accepted):
    with PlayerStream(north, params=COMPRESS, headers={"Accept-Encoding": accepted}) as stream:
        assert "Content-Encoding" not in stream.response.headers
        assert stream.until_ready() == {}


@pytest.mark.parametrize(("query", "encoding"), [("", None), ("?compress=true", "gzip")])
def test_asking_for_a_streams_headers_leaves_the_connection_usable(north, query, encoding):
    match = north.create()
    head = north.request("HEAD", url(match, "stream") + query).raise_for_status()
    assert head.headers.get("Content-Encoding") == encoding
    assert north.read(match) == match


def test_signing_out_ends_that_devices_streams_on_every_server(live_club, twin, north):
    match, laptop = north.create(), live_club.device(north.post("tokens/", {}))
    with (
        Stream(north, match) as here,
        Stream(twin(north), match) as there,
        Stream(laptop, match) as kept,
    ):
        ok(north.delete("tokens/current/"), 204)
        assert len(list(here)) == len(list(there)) == 1
        assert kept.until(laptop.play(match)["version"])


def test_a_new_password_ends_other_devices_streams(live_club):
    phone = live_club.sign_up("streamer")
    laptop = live_club.device(phone.post("tokens/", {}))
    with Stream(phone, phone.create()) as stream:
        ok(
            laptop.patch(
                "players/me/", {"password": "lower than a two", "current_password": PASSWORD}
            )
        )
        assert len(list(stream)) == 1


def test_a_stream_ends_unsent_when_a_private_match_starts_without_its_viewer(
    live_club, north, south
):
    match = north.create(seats=["me", "open"])
    with Stream(live_club.guest(), match) as stream:
        south.join(match)
        assert [update["match"]["status"] for update in stream] == ["waiting"]


def test_a_change_that_sent_no_notice_still_arrives(server, north):
    match = north.create()
    script = (
        "from uuid import UUID; from games.store.reading import reload;"
        "from games.services.seating.joining import resign_match;"
        f"resign_match(match=reload(UUID('{match['id']}')), player=UUID('{north.id}'), seat=None)"
    )
    with Stream(north, match, timeout=30) as stream:
        assert server.manage("shell", "-c", script).returncode == 0
        assert [entry["kind"] for entry in entries_of(stream)] == ["resign"]


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="needs Linux's /proc")
def test_waiting_streams_hold_no_thread_or_connection_and_go_with_their_clients(server, north):
    match = north.create()
    threads, files = server.count_in_workers("task"), server.count_in_workers("fd")
    with ExitStack() as stack:
        for _ in range(100):
            next(stack.enter_context(Stream(north, match, checked=False)))
        # Each has its socket. The allowance is for the fixed pools, which start on demand.
        assert server.count_in_workers("task") < threads + 12
        assert files + 80 < server.count_in_workers("fd") < files + 100 + 30
    eventually(lambda: server.count_in_workers("fd") < files + 30)


def test_a_held_request_answers_when_there_is_an_entry(twin, north, south):
    match = singles(north, south)
    with ThreadPoolExecutor(2) as threads:
        ask = {"path": url(match, "moves"), "after": match["version"], "wait": 30}
        held = [threads.submit(device.get, **ask) for device in (south, twin(south))]
        for device in (south, twin(south)):
            assert ok(device.get(**ask | BRIEFLY))["results"] == []
        assert not any(each.done() for each in held)
        entries = ok(north.move(match))["moves"]
        assert [ok(each.result(4))["results"] for each in held] == [entries] * 2


def test_a_held_request_gives_an_empty_list_when_its_time_is_up(north):
    match = north.create()
    assert ok(north.get(url(match, "moves"), after=match["version"], wait=0.2))["results"] == []
    assert ok(north.get(url(match, "moves"), wait=30))["results"]


def test_a_held_request_hears_of_a_rematch_and_minds_its_token(north, south):
    match = south.resign(singles(north, south))
    ask = {"path": url(match, "moves"), "after": match["version"], "wait": 30}
    with ThreadPoolExecutor(1) as thread:
        held = thread.submit(north.get, **ask)
        ok(south.act(match, "rematch"))
        assert [entry["kind"] for entry in ok(held.result(4))["results"]] == ["rematch"]
        ask["after"] += 1
        held = thread.submit(north.get, **ask)
        assert ok(north.get(**ask | BRIEFLY))["results"] == []
        assert not held.done()
        ok(north.delete("tokens/current/"), 204)
        refused(held.result(4), 401, "not_authenticated")
