"""The record, against a recount from the matches and scores that a member can read."""

import json
from collections import Counter, defaultdict
from itertools import groupby, product
from random import Random
from uuid import UUID

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from circles.demo import add_family
from circles.record.models import Feat, MemberResult
from games.models import Member, Performance
from games.services.refereeing import void_match
from players.models import Player
from players.profiles import profile_of
from tests.support.circles import Family
from tests.support.club import ONE_GAME, faults, ok, refused, url
from tests.support.playing import each_moves, finish
from tests.support.rights import make_staff

ONE_ROUND = {"rounds": 1, "layout": "six"}


@pytest.fixture
def year(north, south, stranger):
    """The id of the demo's family, in which north is Mum."""
    players = [profile_of(Player.objects.get(id=each.id)) for each in (north, south, stranger)]
    add_family(players, count=20, chance=Random("a year"))
    return str(Member.objects.get(player=north.id).circle)


@pytest.fixture
def family(north, south):
    return Family(Mum=north, Gran=south, Pip=None, Kit=None)


def read(device, circle, part, **filters):
    return device.all(f"circles/{circle}/{part}/", **filters)


def table(device, circle, **filters):
    rows = read(device, circle, "standings", **filters)
    return {row["name"]: [row[each] for each in ("won", "drawn", "lost")] for row in rows}


def exported(device, **filters):
    return list(map(json.loads, device.get("exports/stats.jsonl", **filters).text.splitlines()))


def history(device, circle):
    """What each member did in each match, oldest first."""
    rows = []
    for match in reversed(device.all("matches/", circle=circle, order="finished")):
        is_golf, seats = match["ruleset"] == "golf", match["seats"]
        rounds = [each["score"] for each in device.all(url(match, "games"))] if is_golf else []
        sides = [number if is_golf else number % 2 for number in range(len(seats))]
        first = {sides[number] for number in match["result"]["winners"]}
        for number, seat in enumerate(seats):
            outcome = "lost" if sides[number] not in first else "drawn" if len(first) > 1 else "won"
            rows.append(
                match
                | {
                    "member": seat["member"],
                    "name": seat["name"],
                    "outcome": outcome,
                    "scores": [each["scores"][number] for each in rounds],
                    "facing": [
                        other["member"]
                        for other, side in zip(seats, sides, strict=True)
                        if side != sides[number]
                    ],
                }
            )
    return rows


def narrowed(rows, ruleset=None, since="0", until="9", opponent=None):
    return [
        row
        for row in rows
        if since <= row["finished_at"] < until and not row["voided"]
        if ruleset in (None, row["ruleset"]) and opponent in (None, *row["facing"])
    ]


def views(rows):
    """Filters that cut the year in several ways, some at the very moment that a match ended."""
    moments = sorted({row["finished_at"] for row in rows})
    periods = [{}, {"since": moments[7]}, {"since": moments[4], "until": moments[15]}]
    for period, opponent in product(periods, [{}, {"opponent": rows[0]["member"]}]):
        yield period | opponent


def check_table(device, circle, rows, filters):
    outcomes = defaultdict(Counter)
    for row in narrowed(rows, **filters):
        outcomes[row["name"]][row["outcome"]] += 1
    found = table(device, circle, **filters)
    assert found == {name: [n["won"], n["drawn"], n["lost"]] for name, n in outcomes.items()}
    assert list(found.values()) == sorted(found.values(), key=lambda n: (-n[0], -n[1], n[2]))


def check_records(device, circle, rows, filters):
    """Each try is its rank, when it was made, by whom and in which match."""
    tries, runs = defaultdict(list), Counter()
    for row in narrowed(rows, **filters):
        game, made = row["ruleset"], (row["finished_at"], row["member"], row["id"])
        run = runs[game, row["member"]] = (runs[game, row["member"]] + 1) * (
            row["outcome"] != "lost"
        )
        if run:
            tries[game, "longest_winning_run"].append((-run, *made))
        if scores := row["scores"]:
            tries[game, f"best_round_{row['options']['layout']}"].append((min(scores), *made))
            tries[game, f"worst_round_{row['options']['layout']}"].append((-max(scores), *made))
        if len(scores) == 9:
            tries[game, f"best_match_{row['options']['layout']}"].append((sum(scores), *made))
    found = {
        (each["ruleset"], each["name"]): (
            each["value"] if each["name"].startswith("best") else -each["value"],
            each["member"],
            each["match"],
        )
        for each in read(device, circle, "records", **filters)
        if each["name"].startswith(("best", "worst", "longest_winning"))
    }
    assert found == {key: (min(each)[0], *min(each)[2:]) for key, each in tries.items()}


def test_the_table_and_the_records_of_any_period_equal_a_recount(north, year):
    rows = history(north, year)
    assert {row["name"] for row in rows} == {"Mum", "Gran", "Dad", "Pip", "Kit"}
    for filters in views(rows):
        check_table(north, year, rows, filters)
        check_records(north, year, rows, filters)
    # Whichever runs there are, one of these cuts each short.
    moments = sorted({row["finished_at"] for row in rows})
    for since, until in zip(moments[4:], moments[7:], strict=False):
        check_records(north, year, rows, {"since": since, "until": until})
    assert table(north, year, until="2001-01-01") == {}
    assert read(north, year, "records", since="2999-01-01") == []


def test_figures_agree_with_the_scores_the_records_and_the_export(north, year, tmp_path):
    rows = history(north, year)
    for filters, ruleset in product(
        list(views(rows))[::2] + list(views(rows))[-1:], ["golf", "tennis"]
    ):
        filters = filters | {"ruleset": ruleset}
        lines = read(north, year, "standings", **filters)
        export = {row["member_id"]: row for row in exported(north, circle=year, **filters)}
        assert len(export) == len(lines) > 1
        for line in lines:
            row, figures = export[line["member"]], line["figures"]
            assert figures == {name: row[name] for name in figures}
            assert [line[each] for each in ("name", "played", "won", "drawn", "lost")] == [
                row[each] for each in ("player", "matches", "won", "draws", "losses")
            ]
            own = [each for each in narrowed(rows, **filters) if each["member"] == line["member"]]
            if ruleset == "golf":
                six = [
                    n for each in own if each["options"]["layout"] == "six" for n in each["scores"]
                ]
                assert figures["best_round_six"] == min(six, default=None)
                assert figures["rounds"] == sum(len(each["scores"]) for each in own)
        held = {each["name"]: each["value"] for each in read(north, year, "records", **filters)}
        assert held["longest_winning_run"] == max(row["longest_streak"] for row in export.values())
        if ruleset == "tennis":
            assert held["longest_rally"] == max(row["longest_rally"] for row in export.values())
    assert "figures" not in read(north, year, "standings")[0]

    file = tmp_path / "family.jsonl"
    call_command("export", "stats", circle=UUID(year), output=file, verbosity=0)
    assert list(map(json.loads, file.read_text().splitlines())) == exported(north, circle=year)
    call_command("export", "matches", circle=UUID(year), output=file, verbosity=0)
    assert '"Pip"' in file.read_text()
    with pytest.raises(CommandError, match="No circle has the id"):
        call_command("export", "stats", circle=UUID(north.id))


def test_trends_run_from_the_first_match_to_the_last(north, year):
    rows = history(north, year)
    for filters in views(rows):
        trends, left = (
            ok(north.get(f"circles/{year}/trends/", **filters)),
            narrowed(rows, **filters),
        )
        dates = trends["dates"]
        assert (dates[0], dates[-1]) == (left[0]["finished_at"][:10], left[-1]["finished_at"][:10])
        assert dates == sorted(set(dates))
        assert len(dates) <= 60
        assert {each["name"] for each in trends["wins"]} == {row["name"] for row in left}
        (six,) = (each for each in trends["spreads"] if each["title"] == "Round scores (six cards)")
        for wins, counts in zip(trends["wins"], six["counts"], strict=True):
            own = [row for row in left if row["member"] == wins["member"]]
            won = [row["finished_at"][:10] for row in own if row["outcome"] == "won"]
            assert wins["values"] == [sum(day <= each for day in won) for each in dates]
            scores = [
                n for row in own if row["options"].get("layout") == "six" for n in row["scores"]
            ]
            assert counts["values"] == [
                sum(each["from"] <= n <= each["to"] for n in scores) for each in six["bins"]
            ]
            assert sum(counts["values"]) == len(scores)
    chosen = ok(north.get(f"circles/{year}/trends/", member=rows[0]["member"]))
    assert [each["name"] for each in chosen["wins"]] == [rows[0]["name"]]


def stored():
    names = [each.name for each in MemberResult._meta.fields if each.name != "id"]
    feats = [each.name for each in Feat._meta.fields if each.name != "id"]
    return sorted(MemberResult.objects.values_list(*names)), sorted(
        Feat.objects.values_list(*feats)
    )


def test_a_void_takes_a_match_out_and_a_rebuild_gives_what_play_gave(north, year):
    for record in read(north, year, "records", ruleset="golf")[::6]:
        void_match(match_id=UUID(record["match"]), referee=UUID(north.id))
    members = [str(each.id) for each in Member.objects.filter(name__in=["Pip", "Kit"])]
    north.play_out(
        north.create("golf", options=ONE_ROUND, circle=year, seats=["me"] * 2, members=members)
    )
    rows = history(north, year)
    assert any(row["voided"] for row in rows)
    for filters in list(views(rows))[:3]:
        check_table(north, year, rows, filters)
        check_records(north, year, rows, filters)

    played = stored()
    MemberResult.objects.filter(match=rows[-1]["id"]).delete()
    MemberResult.objects.filter(ruleset="tennis").update(outcome="won", tally="{}", sums="{}")
    Feat.objects.filter(ruleset="golf").update(rank=-99)
    call_command("rebuild_stats", verbosity=0)
    assert stored() == played
    Feat.objects.filter(ruleset="golf").update(member=north.id)  # One who is no member.
    call_command("rebuild_stats", verbosity=0)
    assert stored() == played


def test_it_takes_as_many_queries_for_a_year_as_for_one_match(north, year):
    def queries(circle, member):
        with CaptureQueriesContext(connection) as captured:
            for part, more in product(
                ["standings", "records", "trends"], [{}, {"opponent": member}]
            ):
                ok(
                    north.get(
                        f"circles/{circle}/{part}/", ruleset="golf", since="2001-01-01", **more
                    )
                )
        return len(captured)

    small = Family(Mum=north, Al=None)
    north.play_out(north.create("golf", options=ONE_ROUND, **small.table(Mum="me", Al="me")))
    assert queries(small.id, small.members["Al"]) == queries(
        year, Member.objects.get(name="Pip").id
    )


def test_which_matches_count(north, south, family):
    def golf(more=None, **seats):
        return north.create("golf", options=ONE_ROUND, **family.table(**seats), **(more or {}))

    north.play_out(golf(Mum="me", a="easy_bot"))
    north.play_out(golf(Mum="me", visitor="me"))
    north.play_out(golf({"sandbox": {"seed": "known"}}, Mum="me", Pip="me"))
    south.resign(south.join(golf(Mum="me", Gran="open")))
    north.play_out(north.read(south.resign(south.join(golf(Mum="me", Gran="open", a="easy_bot")))))
    assert table(north, family.id) == {}

    north.play_out(north.read(south.resign(south.join(golf(Kit="me", Gran="open", Pip="me")))))
    assert {name: sum(n) for name, n in table(south, family.id).items()} == {"Kit": 1, "Pip": 1}
    since = timezone.now().isoformat()
    south.resign(each_moves(south.join(golf(Pip="me", Gran="open")), north, south))
    assert table(south, family.id, since=since) == {"Pip": [1, 0, 0], "Gran": [0, 0, 1]}


def test_house_rules_have_records_of_their_own_and_a_tie_is_a_draw(north, family):
    options = ONE_ROUND | {"values": dict.fromkeys("A23456789TJQKX", 0)}
    north.play_out(north.create("golf", options=options, **family.table(Pip="me", Kit="me")))
    assert table(north, family.id) == {"Kit": [0, 1, 0], "Pip": [0, 1, 0]}
    held = {each["name"]: each["value"] for each in read(north, family.id, "records")}
    assert (held["best_round_house_six"], "best_round_six" in held) == (0, False)
    assert (
        read(north, family.id, "standings", ruleset="golf")[0]["figures"]["best_round_six"] is None
    )


def test_results_outlast_leaving_and_go_with_the_circle(north, south, stranger, family):
    match = south.join(north.create(options=ONE_GAME, **family.table(Pip="me", Gran="open")))
    south.resign(each_moves(match, north, south))
    Member.objects.filter(name="Gran").update(left_at=timezone.now())
    Member.objects.filter(name="Pip").update(player=stranger.id, name="Philippa")
    rows = read(stranger, family.id, "standings")
    assert [(row["name"], row["has_left"]) for row in rows] == [("Philippa", False), ("Gran", True)]
    assert [row["player_id"] for row in exported(north, circle=family.id)] == [None, stranger.id]
    assert ok(stranger.get("players/me/stats/"))["matches"] == 0

    for part in ("standings", "records", "trends"):
        refused(south.get(f"circles/{family.id}/{part}/"), 404, "not_found")
    refused(south.get("exports/stats.csv", circle=family.id), 404, "not_found")
    make_staff(south.id, "export_history")
    assert [row["player"] for row in exported(south, circle=family.id, all="true")] == ["south"]

    ok(north.delete(f"circles/{family.id}/"), 204)
    assert stored() == ([], [])


def test_a_member_of_another_circle_is_no_filter(north, stranger, family):
    other = Family(Sam=stranger).members["Sam"]
    for part, field in [("standings", "opponent"), ("records", "opponent"), ("trends", "member")]:
        assert list(faults(north.get(f"circles/{family.id}/{part}/", **{field: other}))) == [field]


def test_a_players_trends_agree_with_their_statistics(north, south):
    assert ok(north.get("players/me/trends/"))["dates"] == []
    match = finish(south.join(north.create(seats=["me", "open"], options=ONE_GAME)), north, south)
    moves = [entry["move"]["type"] for entry in north.all(url(match, "moves")) if entry["move"]]
    rallies = [
        1 + len(list(run)) for is_serve, run in groupby(moves, "serve".__eq__) if not is_serve
    ]
    rallies += [1] * (moves.count("serve") - len(rallies))
    trends, statistics = (
        ok(south.get(f"players/{north.id}/{part}/", ruleset="tennis"))
        for part in ("trends", "stats")
    )
    assert trends["wins"] == [{"member": None, "name": "north", "values": [statistics["wins"]]}]
    (spread,) = trends["spreads"]
    assert spread["counts"][0]["values"] == [rallies.count(each["to"]) for each in spread["bins"]]
    assert spread["bins"][-1]["to"] == statistics["longest_rally"] == max(rallies)
    assert ok(north.get("players/me/trends/", ruleset="golf"))["spreads"] == []

    # As earlier releases stored it.
    old = {
        k: n
        for k, n in json.loads(Performance.objects.get(player=north.id).tally).items()
        if ":" not in k
    }
    Performance.objects.filter(player=north.id).update(tally=json.dumps(old))
    assert ok(north.get("players/me/stats/", ruleset="tennis")) == statistics
    assert ok(north.get("players/me/trends/")) == trends | {"spreads": []}
    call_command("rebuild_stats", verbosity=0)
    assert ok(north.get("players/me/trends/")) == trends


def test_scattered_scores_share_bins(north):
    north.play_out(north.create("golf", options=ONE_ROUND))
    tally = {"house_six:-60": 1, "house_six:-55": 2, "house_six:300": 4}
    Performance.objects.update(tally=json.dumps(tally))
    (spread,) = ok(north.get("players/me/trends/"))["spreads"]
    assert (spread["bins"][0], len(spread["bins"])) == ({"from": -60, "to": -41}, 19)
    assert spread["counts"][0]["values"] == [3, *[0] * 17, 4]
