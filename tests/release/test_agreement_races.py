"""Agreements and reactions between two players who are served by different workers."""

import time
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from games.records.verify import verify
from tests.support.agreeing import FINISH, WEEK, golf, play_a_game, propose
from tests.support.club import Club, ok, refused, singles, url
from tests.support.racing import at_once
from tests.support.server import Server
from tests.support.streams import PlayerStream, Stream

# How long the acceptance starts after its rival, so that each wins some races.
LAGS = (-0.02, -0.004, -0.002, 0, 0.002, 0.004, 0.02)


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def workers(request, tmp_path_factory):
    """Two servers of one worker each, so that a test can choose which it asks."""
    cluster = request.getfixturevalue("cluster") if request.param == "postgresql" else ""
    folder = tmp_path_factory.mktemp("workers")
    with Server(folder, cluster=cluster, WORKERS="1") as first, first.twin() as second:
        yield first, second


@pytest.fixture
def players(workers):
    with Club(workers[0].url) as first, Club(workers[1].url) as second:
        yield first.guest(), second.guest()


class Race:
    """The player to move has proposed, and the other is the last to accept."""

    def __init__(self, players, body, match=None):
        if match is None:
            match = golf(*players)
            match = play_a_game(players, match) if body == FINISH else match
        self.mover, self.other = players if match["to_move"] == 0 else players[::-1]
        self.body = body | {"games": 1} if body == FINISH else body
        self.match = propose(self.mover, match, self.body)

    def run(self, rival, lag):
        """The answers to the rival and to the acceptance, and the kinds of the new entries."""

        def send(request):
            time.sleep(max(0, request[0]))
            return request[1]()

        def accept():
            return self.other.act(self.match, "proposal", self.body)

        theirs, accepted = at_once(send, [(-lag, rival), (lag, accept)])
        log = self.other.all(url(self.match, "moves"), after=self.match["version"])
        self.after = self.other.read(self.match)
        if self.after["result"]:
            assert verify(self.other.get(url(self.match, "record")).content).result
            assert (self.after["proposal"], self.after["deadline"]) == (None, None)
        return theirs, accepted, [entry["kind"] for entry in log]


either_kind = pytest.mark.parametrize("body", [FINISH, WEEK], ids=lambda body: body["kind"])


@either_kind
def test_the_last_acceptance_against_a_move(players, body):
    for lag in LAGS:
        race, kind = Race(players, body), body["kind"]
        moved, accepted, kinds = race.run(lambda race=race: race.mover.move(race.match), lag)
        ok(accepted)
        assert kinds == (["move", kind] if moved.is_success else [kind])
        if not moved.is_success:
            refused(moved, 409, "match_not_active" if kind == "finish" else "stale_version")


def test_the_last_acceptance_against_the_move_that_changes_the_totals(players):
    pilot = golf(*players, sandbox={"seed": "supper"})
    pilot = play_a_game(players, play_a_game(players, pilot))
    *moves, last = [each for each in players[0].all(url(pilot, "moves")) if each["move"]]
    for lag in LAGS:
        match = golf(*players, sandbox={"seed": "supper"})
        for entry in moves:
            match = players[entry["seat"]].play(match, entry["move"], checked=False)
        race = Race(players, FINISH, match)
        moved, accepted, kinds = race.run(
            lambda race=race: race.mover.move(race.match, last["move"]), lag
        )
        assert (moved.status_code, accepted.status_code, kinds, race.after["table"]["totals"]) in (
            (200, 409, ["move"], pilot["table"]["totals"]),
            (409, 200, ["finish"], match["table"]["totals"]),
        )
        assert race.after["proposal"] is None


@either_kind
def test_the_last_acceptance_against_a_timeout(workers, players, body):
    for lag in LAGS:
        race = Race(players, body)
        # The mover's own late move ends the turn at once. For anyone else it lasts a moment longer.
        workers[0].set_deadline(race.match, 0)
        moved, accepted, kinds = race.run(lambda race=race: race.mover.move(race.match), lag)
        assert moved.status_code == 409
        assert (accepted.status_code, kinds) in ((200, [body["kind"]]), (409, ["timeout"]))
        assert bool(race.after["paused_until"]) == (kinds == ["pause"])


@either_kind
def test_the_last_acceptance_against_a_resignation(players, body):
    for lag in LAGS:
        race = Race(players, body)
        resigned, accepted, kinds = race.run(
            lambda race=race: race.mover.act(race.match, "resign"), lag
        )
        in_time = (409, 200, ["finish"]) if body == FINISH else (200, 200, ["pause", "resign"])
        outcome = resigned.status_code, accepted.status_code, kinds
        assert outcome in (in_time, (200, 409, ["resign"]))


@either_kind
def test_the_last_acceptance_against_a_withdrawal(players, body):
    for lag in LAGS:
        race = Race(players, body)
        withdrawn, accepted, kinds = race.run(
            lambda race=race: race.mover.delete(url(race.match, "proposal")), lag
        )
        ok(accepted)
        if ok(withdrawn)["version"] > race.match["version"]:
            assert (kinds, race.after["proposal"]) == ([body["kind"]], None)
        else:  # It came second, and so is a proposal of their own.
            assert (kinds, race.after["proposal"]["agreed"]) == ([], race.after["my_seats"])


def test_two_who_propose_the_same_at_once_have_agreed_once(players):
    for _ in LAGS:
        match = singles(*players)
        at_once(lambda player, match=match: propose(player, match, WEEK), players * 2)
        log = players[0].all(url(match, "moves"), after=match["version"])
        assert [entry["kind"] for entry in log] == ["pause"]
        assert players[0].read(match)["proposal"] is None


def test_a_move_among_proposals_and_reactions_is_played_and_loses_none(players):
    match = singles(*players)
    for kind in ("wow", "oops") * 5:
        mover, other = players if match["to_move"] == 0 else players[::-1]
        ok(other.delete(url(match, "proposal")))
        requests = [
            (mover.move, mover.read(match)),
            (other.act, match, "proposal", WEEK),
            *((each.act, match, "reactions", {"kind": kind}) for each in players),
        ]
        answers = at_once(lambda request: request[0](*request[1:]), requests)
        assert [answer.status_code for answer in answers] == [200, 200, 204, 204]
        version, match = match["version"], other.read(match)
        assert (match["version"], match["proposal"]["agreed"]) == (version + 1, match["my_seats"])
        assert [each["kind"] for each in match["reactions"]] == [kind, kind]


def test_both_streams_and_the_inbox_hear_of_an_aside_and_a_held_log_does_not(players):
    north, south = players
    match = north.play(singles(north, south))
    match = south.play(south.read(match))  # So that south's worker holds it.
    mover = players[match["to_move"]]
    match = mover.read(match)
    unchanged = {"If-None-Match": south.get("inbox/").headers["ETag"]}
    with ThreadPoolExecutor() as pool, Stream(south, match) as table, PlayerStream(south) as own:
        next(table)
        own.until_ready()

        def heard():
            update = next(table)
            assert (update["moves"], update["match"]["version"]) == ([], match["version"])
            assert next(own) == (None, {"match": update["match"]})
            return update["match"]

        log = pool.submit(south.get, url(match, "moves"), after=match["version"], wait=30)
        inbox = pool.submit(south.get, "inbox/", unchanged, wait=30)
        assert not wait([log, inbox], timeout=0.3).done
        proposal = propose(north, match, WEEK)["proposal"]
        assert heard()["proposal"] == proposal
        assert ok(inbox.result(timeout=4))["results"][0]["proposal"] == proposal
        ok(north.act(match, "reactions", {"kind": "hello"}), 204)
        assert heard()["reactions"][0]["kind"] == "hello"
        ok(north.delete(url(match, "proposal")))
        assert heard()["proposal"] is None
        assert not wait([log], timeout=0.3).done

        entries = ok(mover.move(match))["moves"]
        assert ok(log.result(timeout=4))["results"] == next(table)["moves"] == entries
        own.until(north.resign(match))
        ok(north.act(match, "reactions", {"kind": "well_played"}), 204)
        assert next(own)[1]["match"]["reactions"][0]["kind"] == "well_played"
