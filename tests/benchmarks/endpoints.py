"""Every endpoint, the admin's pages and the exports, one request at a time."""

import re
import shutil
import uuid
from datetime import UTC, datetime, timedelta
from itertools import pairwise, product
from pathlib import Path
from statistics import median

from tests.benchmarks import page_load
from tests.benchmarks.moves import LONG
from tests.benchmarks.timing import Caller, admin_of, signed_in_as
from tests.strain.seeding import seed
from tests.support.club import ONE_GAME, PASSWORD

LIST, LONG_LIST, REPORT, FIRST_BYTE = 20, 50, 100, 1000  # Milliseconds.
DATASETS, ENDINGS = ("matches", "cards", "stats"), ("csv", "jsonl", "xlsx")


def measure(server):
    """Yield what was timed, its milliseconds, its limit if it has one, and the unit."""
    regular, newcomer = signed_in_as(server, "demo-1"), Caller(server)
    for timings in (
        _own_history(newcomer, "new player"),
        _own_history(regular, "regular"),
        _shared(server, regular),
        _writes(server),
        _finishes(server),
        _everyones_exports(server),
        _admin(server),
        page_load.measure(server),
    ):
        yield from ((*timing, "ms") for timing in timings)


def measure_league(server):
    """The same for the largest league. It leaves 2,016 more matches, so take it last."""
    yield from ((*timing, "ms") for timing in _league(server))


def measure_circle(server):
    """The same for the largest circle. It leaves 50,000 more matches, without their logs."""
    yield from ((*timing, "ms") for timing in _circle(server))


def _pages(caller, path, label=""):
    name = re.sub(r"[0-9a-f-]{36}", "{id}", path)
    yield f"{name} {label}", caller.time(path), LIST
    last, page = None, caller.json(path)
    if page["next"]:
        longest = f"{path}{'&' if '?' in path else '?'}limit=500"
        yield f"{name} limit=500 {label}", caller.time(longest), LONG_LIST
    # Walked in long strides, and then timed at the usual page size.
    stride = page["next"] and page["next"] + "&limit=500"
    while stride and (stride := caller.json(stride)["next"]):
        last = stride.replace("limit=500", "limit=100")
    if last := last or page["next"]:
        yield f"{name} last page {label}", caller.time(last), LIST


def _own_history(caller, who):
    me = caller.json("players/me/")["id"]
    other = caller.json("leaderboard/")["results"][0]["player"]["id"]
    for query in ("", "?my_turn=true", "?ruleset=golf", "?status=active", f"?opponent={other}"):
        yield from _pages(caller, f"matches/{query}", who)
    yield from _pages(caller, "matches/?since=2000-01-01&status=finished", who)
    for query in ("order=changed", "order=finished", "outcome=drawn", "against=bots&rated=false"):
        yield from _pages(caller, f"matches/?{query}", who)
    narrow = (f"?opponent={other}", "?against=bots", "?rated=true")
    for query in ("", "?ruleset=tennis", "?ruleset=golf", *narrow):
        for part in ("stats", "trends"):
            yield f"{part}/{query[:15]} {who}", caller.time(f"players/{me}/{part}/{query}"), REPORT
    for dataset, ending in product(DATASETS, ENDINGS):
        path = f"exports/{dataset}.{ending}"
        yield f"{path} {who}", caller.time(path), None
        yield f"{path} longest silence {who}", _longest_silence(caller), FIRST_BYTE


def _longest_silence(caller):
    moments = [0, *caller.arrivals, caller.milliseconds]
    return max(later - earlier for earlier, later in pairwise(moments))


def _everyones_exports(server):
    admin = admin_of(server)
    other = admin.json("leaderboard/")["results"][0]["player"]["id"]
    narrow = ["&until=2000-01-01", "&status=abandoned", "&my_turn=true", f"&opponent={other}"]
    for dataset, ending, query in product(DATASETS, ENDINGS, ["", *narrow]):
        path = f"exports/{dataset}.{ending}?all=true{query}"
        name = path.replace(other, "{id}")
        yield f"{name} first byte", admin.time_to_first_byte(path), FIRST_BYTE
        if query or dataset == "stats":
            admin.send(path)
            yield f"{name} longest silence", _longest_silence(admin), FIRST_BYTE


def _longest(server, ruleset):
    query = "SELECT id FROM games_match WHERE ruleset = %s AND status = 'finished'"
    query += " AND visibility = 'public' AND competition IS NULL ORDER BY created_at DESC LIMIT 8"
    ids = [str(uuid.UUID(str(match_id))) for (match_id,) in server.sql(query, ruleset)]
    caller = Caller(server)
    return max(ids, key=lambda match_id: caller.json(f"matches/{match_id}/")["version"])


def _shared(server, caller):
    for path in ("lobby/", "lobby/?status=finished&ruleset=golf", "leaderboard/", "rulesets/"):
        yield from _pages(caller, path)
    yield from _pages(caller, "leaderboard/?active=true")
    me = caller.json("players/me/")["id"]
    for path in ("/healthz/", "/api/schema/", "/", "players/me/", f"players/{me}/"):
        yield path.replace(me, "{id}"), caller.time(path), LIST
    for ruleset in ("tennis", "golf"):
        match = f"matches/{_longest(server, ruleset)}/"
        label = f"{ruleset}, {caller.json(match)['version']} entries"
        for part in ("moves/", "moves/?tables=true", "games/", "cards/"):
            yield from _pages(caller, match + part, label)
        for part, limit in (("", LIST), ("stream/", LIST), ("record/", None), ("analysis/", None)):
            yield f"matches/{{id}}/{part} {label}", caller.time(match + part), limit
        shutil.rmtree(Path(server.environment["DATA_DIR"], "analyses"))
        caller.send(f"{match}analysis/")
        yield f"matches/{{id}}/analysis/ {label}, made afresh", caller.milliseconds, None


def _writes(server):
    north, south, times = Caller(server), Caller(server), {}

    def timed(name, caller, path, body=None, method=None):
        answer = caller.json(path, body, method)
        times.setdefault(name, []).append(caller.milliseconds)
        return answer

    for _ in range(5):
        four = {"ruleset": "golf", "seats": ["me", "open", "open", "open"]}
        match = timed("create", north, "matches/", four)
        timed("invites/{code}/", south, f"invites/{match['invite_code']}/")
        for caller, action in [(south, "join"), (south, "leave"), (north, "start")]:
            timed(action, caller, f"matches/{match['id']}/{action}/", {})
        timed("hint", north, f"matches/{match['id']}/hint/")
        for action in ("resign", "rematch"):
            timed(action, north, f"matches/{match['id']}/{action}/", {})
        for caller in (north, south):
            match = timed("quick", caller, "matches/quick/", {"ruleset": "tennis"})
        north.send(f"matches/{match['id']}/resign/", {})
        guest = Caller(server, timed("guest", north, "players/guest/", {})["token"])
        timed("rename", guest, "players/me/", {"username": uuid.uuid4().hex}, "PATCH")
        second = Caller(server, timed("second token", guest, "tokens/", {})["token"])
        timed("sign out", second, "tokens/current/", method="DELETE")
        timed("delete account", guest, "players/me/", method="DELETE")
    account = {"username": uuid.uuid4().hex, "password": PASSWORD}
    timed("sign up", north, "players/", account)
    timed("sign in", north, "tokens/", account)
    yield from ((name, median(each), None) for name, each in times.items())


def _finishes(server):
    """The last move also counts the statistics, from the whole log, and moves the ratings."""
    for length, options in (("short", ONE_GAME), ("long", LONG["options"])):
        setup = {"ruleset": "tennis", "seats": ["me", "open"], "rated": True, "options": options}
        times, entries = [], []
        for _ in range(3):
            players = [Caller(server), Caller(server)]
            for player in players:
                account = {"username": uuid.uuid4().hex, "password": PASSWORD}
                player.headers["Authorization"] = (
                    f"Bearer {player.json('players/', account)['token']}"
                )
            path = f"matches/{players[0].json('matches/', setup)['id']}/"
            match = players[1].json(f"{path}join/", {})
            while match["status"] == "active":
                mover = players[match["to_move"]]
                match = mover.play(match if match["legal_moves"] else mover.json(path))
            times.append(mover.milliseconds)
            entries.append(match["version"])
        name = f"the last move of a {length} rated match, {median(entries)} entries"
        yield name, median(times), LIST


def _admin(server):
    admin, matches = admin_of(server), "/admin/games/match/"
    last = max(map(int, re.findall(r"\?p=(\d+)", admin.send(matches).decode())))
    queries = [
        "",
        f"?p={last}",
        "?ruleset=golf",
        "?status__exact=finished",
        "?finished=Past+7+days",
    ]
    queries += ["?ruleset=tennis&status__exact=finished", "?q=demo-1", "?q=demo-1+demo-2", "?o=-8"]
    pages = [matches + query for query in queries] + [matches + "overview/", "/admin/"]
    pages += ["/admin/players/player/", "/admin/players/player/?q=demo-7", "/admin/admin/logentry/"]
    for page in pages:
        yield page, admin.time(page), REPORT
    for ruleset in ("tennis", "golf"):
        page = f"{matches}{_longest(server, ruleset)}/change/"
        yield f"{matches}{{id}}/ {ruleset}", admin.time(page), REPORT


def _league(server):
    admin, label = admin_of(server), "league of 64"
    setup = {"name": "Bench", "format": "league", "ruleset": "tennis", "rated": True}
    league = admin.json("competitions/", setup)["id"]
    path = f"competitions/{league}/"
    seed(server, f"entrants(64, '{league}')")
    admin.send(f"{path}start/", {})
    yield f"starting a {label}", admin.milliseconds, None
    yield f"opening a round of a {label}", float(seed(server, f"play_out('{league}')")), None
    table = admin.json(path)["standings"]
    assert sum(line["played"] for line in table) == 2 * 2016
    yield f"competitions/{{id}}/ {label}", admin.time(path), LIST
    fixtures, matches = f"{path}fixtures/", f"matches/?competition={league}"
    narrow = f"{fixtures}?round=63", f"{fixtures}?player={table[0]['player']['id']}"
    for listed in ("competitions/", fixtures, *narrow, matches, f"{matches}&order=finished"):
        yield from _pages(admin, listed, label)
    pages = "/admin/competitions/competition/"
    yield pages, admin.time(pages), REPORT
    yield f"{pages}{{id}}/ {label}", admin.time(f"{pages}{league}/change/"), REPORT


def _circle(server):
    keeper, label = Caller(server), "circle of 500"
    account = keeper.json("players/", {"username": uuid.uuid4().hex, "password": PASSWORD})
    keeper.headers["Authorization"] = f"Bearer {account['token']}"
    circle = seed(server, f"large_circle('{account['player']['id']}')")
    keeper.connection.close()  # The server has hung up meanwhile.
    path = f"circles/{circle}/"
    table = keeper.json(f"{path}standings/?limit=500")["results"]
    assert sum(line["played"] for line in table) > 140_000
    by_matches = sorted(table, key=lambda line: line["played"])

    def ago(days):
        return datetime.now(UTC).date() - timedelta(days)

    views = {
        "all time": "",
        "a year": f"since={ago(365)}",
        "a month": f"since={ago(30)}",
        "two dates": f"since={ago(600)}T09:30&until={ago(45)}",
        "a day": f"since={ago(300)}&until={ago(299)}",
        "head to head": f"opponent={by_matches[250]['member']}",
        "head to head with a regular": f"opponent={by_matches[-1]['member']}",
    }
    parts = ("standings/?limit=500&", "records/?", "trends/?")
    for part, (view, query), game in product(parts, views.items(), ("", "golf", "tennis")):
        name = f"circles/{{id}}/{part.partition('?')[0]} {view}, {game or 'all games'}, {label}"
        yield name, keeper.time(f"{path}{part}{query}&ruleset={game}"), REPORT
    matches = f"matches/?circle={circle}"
    for listed in (matches, f"{matches}&order=finished&status=finished"):
        yield from _pages(keeper, listed, label)
    for dataset in DATASETS:
        export = f"exports/{dataset}.csv?circle="
        yield f"{export} first byte", keeper.time_to_first_byte(export + circle), FIRST_BYTE
    keeper.send(f"exports/stats.csv?circle={circle}")
    yield f"exports/stats.csv {label}", keeper.milliseconds, None
    yield f"exports/stats.csv longest silence {label}", _longest_silence(keeper), FIRST_BYTE

    pair = [line["member"] for line in by_matches[-2:]]
    for where, more in {"no circle": {}, f"a {label}": {"circle": circle, "members": pair}}.items():
        setup = {"ruleset": "tennis", "seats": ["me", "me"], "options": ONE_GAME} | more
        moves, lasts = [], []
        for _ in range(15):
            match = keeper.json("matches/", setup)
            while match["status"] == "active":
                match = keeper.play(match)
                (moves if match["status"] == "active" else lasts).append(keeper.milliseconds)
        yield f"a move on one device, in {where}", median(moves), LIST
        yield f"the last move on one device, in {where}", median(lasts), LIST
    yield from _keeping(server, keeper, path, pair[0], label)


def _keeping(server, keeper, path, member, label):
    code, newcomer = keeper.json(path)["invite_code"], Caller(server)
    for read in ("circles/", path, f"{path}qr/", f"circles/invites/{code}/"):
        name = read.replace(path, "circles/{id}/").replace(code, "{code}")
        yield f"{name} {label}", keeper.time(read), LONG_LIST
    for name, caller, *request in [
        ("rename a member", keeper, f"{path}members/{member}/", {"name": "Renamed"}, "PATCH"),
        ("make a member's link", keeper, f"{path}members/{member}/link/", {}),
        ("remove a member", keeper, f"{path}members/{member}/", None, "DELETE"),
        ("join", newcomer, "circles/join/", {"code": code}),
        ("renew the code", keeper, f"{path}code/", {}),
    ]:
        caller.send(*request)
        yield f"{name}, {label}", caller.milliseconds, None
    admin, pages = admin_of(server), "/admin/circles/circle/"
    yield pages, admin.time(pages), REPORT
    yield f"{pages}{{id}}/ {label}", admin.time(f"{pages}{path.split('/')[1]}/change/"), REPORT
    keeper.connection.close()
    keeper.send(path, method="DELETE")
    yield f"delete, {label}", keeper.milliseconds, None
