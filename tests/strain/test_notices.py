"""Notices under a crash, a rival worker and a receiver that never answers."""

import os
import signal
import time
from collections import Counter

import pytest

from tests.notices.stand_ins import SUBSCRIPTIONS, Browser, stand_ins, verified
from tests.support.club import Club, ok, singles
from tests.support.server import Server, eventually


@pytest.fixture
def world(tmp_path, database):
    with (
        stand_ins(tmp_path) as world,
        Server(tmp_path, cluster=database, RATE_LIMITS="off", **world.settings) as world.server,
        Club(world.server.url) as world.club,
    ):
        world.hooks = world.back_end.posts["/notices"]
        yield world


def test_two_workers_send_each_notice_once(world):
    north, south = world.club.guest(), world.club.guest()
    browser = Browser(f"{world.push.url}/desk")
    ok(north.post(SUBSCRIPTIONS, browser.subscription), 201)
    matches = Counter(singles(north, south)["id"] for _ in range(60))
    pushes = world.push.posts["/desk"]
    eventually(lambda: len(world.hooks) >= 60 and len(pushes) >= 60)
    time.sleep(1)
    assert Counter(verified(post)["data"]["match"] for post in world.hooks) == matches
    assert Counter(browser.decrypt(post)["data"]["match"] for post in pushes) == matches
    assert "ERROR" not in world.server.log.read_text()


def test_notices_survive_a_kill(world):
    north, south = world.club.guest(), world.club.guest()
    world.back_end.answers["/notices"] = [None]
    being_sent = singles(north, south)
    eventually(lambda: world.hooks)
    not_yet_due = singles(north, south)
    os.killpg(world.server.process.pid, signal.SIGKILL)
    world.server.process.wait()
    world.server.start()
    eventually(lambda: len(world.hooks) == 3, seconds=30)
    ids = {being_sent["id"]: [], not_yet_due["id"]: []}
    for post in world.hooks:
        ids[verified(post)["data"]["match"]].append(post.headers["webhook-id"])
    (cut_off, again), (other,) = ids.values()
    assert cut_off == again != other


def test_silent_receivers_delay_no_move_no_other_receiver_and_no_stop(world):
    north, south, east = world.club.guest(), world.club.guest(), world.club.guest()
    world.back_end.answers["/notices"] = [None] * 100
    world.push.answers["/silent"] = [None] * 100
    ok(north.post(SUBSCRIPTIONS, Browser(f"{world.push.url}/silent").subscription), 201)
    ok(east.post(SUBSCRIPTIONS, Browser(f"{world.push.url}/well").subscription), 201)
    matches = [singles(north, south) for _ in range(40)]
    eventually(lambda: len(world.hooks) >= 8 and world.push.posts["/silent"])

    singles(east, south)
    eventually(lambda: world.push.posts["/well"], seconds=2.5)
    for match in matches:
        assert north.move(match).elapsed.total_seconds() < 0.5
    began = time.monotonic()
    world.server.stop()
    assert time.monotonic() - began < 3
