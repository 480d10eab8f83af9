"""Write a small database with today's code, and keep it."""

import gzip
import json
import os
import sqlite3
import subprocess
import sys
import tempfile
from pathlib import Path

import django


def fill(club):
    from tests.support.club import ONE_GAME, url
    from tests.support.competing import Cup
    from tests.support.playing import rated_win

    north, south = club.sign_up("north"), club.sign_up("south")
    rated_win(north, south)
    variants = {"second_serve": True, "winning_shots": True, "challenges": True}
    for ruleset, options in (("tennis", ONE_GAME | variants), ("golf", {"rounds": 2})):
        north.play_out(north.create(ruleset, options=options))
        north.play(north.create(ruleset, options=options, seats=["me", "bot", "easy_bot", "bot"]))
        north.create(ruleset, options=options, seats=["me", "open"], turn_seconds=None)
    house = {"layout": "six", "rounds": 2, "knock": True, "closer_bonus": 5, "values": {"JH": 0}}
    shared = north.play_out(north.create("golf", options=house, seats=["me", "medium_bot"]))
    cup = Cup(north, [club.guest() for _ in range(3)], "knockout").start()
    cup.decide(cup.unsettled()[0], cup.entrants[2])
    matches = north.all("matches/")
    reads = [
        cup.path,
        f"{cup.path}fixtures/",
        f"shares/{north.act(shared, 'share').json()['code']}/",
    ]
    return {
        "session": {"player": north.player, "token": north.token},
        "answers": {path: north.get(path).json() for path in reads},
        "finalists": [{"player": each.player, "token": each.token} for each in cup.entrants[::2]],
        "matches": matches,
        "logs": [north.all(url(match, "moves"), tables="true") for match in matches],
        "statistics": north.get(f"players/{north.id}/stats/", ruleset="tennis").json(),
    }


def main(version):
    from tests.support.club import Club
    from tests.support.server import Server

    with (
        tempfile.TemporaryDirectory() as data,
        Server(Path(data)) as server,
        Club(server.url) as club,
    ):
        seen = fill(club)
        if url := server.environment["DATABASE_URL"]:
            command = [
                "pg_dump",
                "--inserts",
                "--no-owner",
                "--no-privileges",
                "--no-comments",
                url,
            ]
            lines = subprocess.run(
                command, capture_output=True, text=True, check=True
            ).stdout.splitlines()
            lines = [line for line in lines if not line.startswith(("\\", "--"))]
        else:
            lines = list(sqlite3.connect(Path(data, "cardclub.sqlite3")).iterdump())
    path = Path(__file__).parent / version / f"{'postgresql' if url else 'sqlite'}.json.gz"
    path.parent.mkdir(exist_ok=True)
    with path.open("xb") as file:
        file.write(gzip.compress(json.dumps(seen | {"sql": "\n".join(lines)}).encode()))


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    main(sys.argv[1])
