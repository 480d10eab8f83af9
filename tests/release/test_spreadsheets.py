"""LibreOffice reads the exports back, and runs or converts none of their text."""

import json
import subprocess

import openpyxl
import pytest

from tests.support.playing import rated_win


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_names_and_scores_stay_text(club, tmp_path, ending):
    north, south = club.sign_up("+SUM.A1"), club.sign_up("007")
    rated_win(north, south)
    rated_win(club.sign_up("Øyvind"), north)
    file = tmp_path / f"matches.{ending}"
    file.write_bytes(north.get(f"exports/{file.name}").content)
    reading = ["--infilter=CSV:44,34,76"] if ending == "csv" else []
    command = ["soffice", f"-env:UserInstallation={tmp_path.as_uri()}/profile", "--headless"]
    command += [*reading, "--convert-to", "xlsx", "--outdir", tmp_path / "read", file]
    subprocess.run(command, check=True, capture_output=True, timeout=120)

    heading, *rows = openpyxl.load_workbook(tmp_path / "read/matches.xlsx").active.values
    exact = map(json.loads, north.get("exports/matches.jsonl").text.splitlines())
    for cells, wanted in zip(rows, exact, strict=True):
        found = dict(zip(heading, cells, strict=True))
        for name in ("id", "player_0", "player_1", "winners", "score", "seed"):
            assert found[name].removeprefix("'") == wanted[name]
        assert (found["moves"], found["place_0"]) == (wanted["moves"], 1)
