"""An analysis is worked out once, and is kept only while it is true."""

from datetime import timedelta

import pytest
from django.db.models import F

from games.api import advice
from games.models import Match
from games.selectors import advice as judging
from games.store import analyses
from tests.support.club import ok, refused, url


@pytest.fixture(autouse=True)
def folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    return tmp_path / "analyses"


@pytest.fixture
def made(monkeypatch):
    made, real = [], judging.decisions_in
    monkeypatch.setattr(judging, "decisions_in", lambda match: made.append(match) or real(match))
    return made


@pytest.fixture
def over(north):
    return north.resign(north.play(north.create("golf")))


@pytest.mark.parametrize("most_in_one_piece", [0, 150])
def test_it_is_made_once_for_all(north, south, made, monkeypatch, most_in_one_piece):
    monkeypatch.setattr(advice, "MOST_IN_ONE_PIECE", most_in_one_piece)
    match = north.resign(north.play(north.create("golf", visibility="public")))
    first = ok(north.get(url(match, "analysis")))
    assert first["decisions"]
    ok(north.act(match, "rematch"))  # It adds to the log.
    advice._wanted.clear()  # As in another worker.
    assert [ok(each.get(url(match, "analysis"))) for each in (north, south)] == [first] * 2
    assert len(made) == 1


def test_a_kept_one_is_as_private_as_its_match(north, south, over):
    ok(north.get(url(over, "analysis")))
    refused(south.get(url(over, "analysis")), 404, "not_found")


def test_it_is_made_again_by_other_bots_and_after_another_ending(north, over, made, monkeypatch):
    ok(north.get(url(over, "analysis")))
    monkeypatch.setattr(analyses, "_CODE", b"the next release")
    ok(north.get(url(over, "analysis")))
    Match.objects.update(finished_at=F("finished_at") + timedelta(seconds=1))
    ok(north.get(url(over, "analysis")))
    assert len(made) == 3


def test_only_so_many_are_kept(north, folder, monkeypatch):
    monkeypatch.setattr(analyses, "MOST_KEPT", 2)
    monkeypatch.setattr(analyses, "ONE_DROPPED_IN", 2)
    for _ in range(4):
        ok(north.get(url(north.resign(north.create()), "analysis")))
    assert len(list(folder.iterdir())) == 2


def test_a_damaged_file_is_replaced(north, over, folder, made):
    first = ok(north.get(url(over, "analysis")))
    (file,) = folder.iterdir()
    file.write_bytes(file.read_bytes()[:-20])
    assert [ok(north.get(url(over, "analysis"))) for _ in range(2)] == [first] * 2
    assert len(made) == 2


@pytest.mark.parametrize("most_in_one_piece", [0, 150])
def test_it_is_given_even_if_it_cannot_be_kept(north, over, folder, monkeypatch, most_in_one_piece):
    monkeypatch.setattr(advice, "MOST_IN_ONE_PIECE", most_in_one_piece)
    folder.touch()
    assert ok(north.get(url(over, "analysis")))["decisions"]
