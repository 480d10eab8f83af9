"""The database refuses what the services would never write."""

import pytest
from django.db import IntegrityError, transaction

from games.models import Card, Game, Match, Move, Seat
from players.models import Player


@pytest.fixture(autouse=True)
def match_in_play(north):
    north.play(north.create(sandbox={"seed": "wimbledon"}))


@pytest.mark.parametrize(
    ("model", "change"),
    [
        (Match, {"status": "paused"}),
        (Match, {"status": "finished"}),
        (Match, {"status": "waiting", "to_move": None}),
        (Match, {"to_move": None}),
        (Match, {"state": None}),
        (Match, {"result": "{}"}),
        (Match, {"rated": True}),
        (Match, {"turn_seconds": 1}),
        (Match, {"version": 0}),
        (Seat, {"player": None}),
        (Seat, {"number": 0}),
        (Seat, {"departure": "resigned"}),
        (Game, {"score": "{}"}),
        (Move, {"events": "[]"}),
        (Card, {"card": "AS"}),
        (Player, {"deleted_at": "2027-01-01T00:00Z"}),
    ],
)
def test_an_impossible_row_is_refused(model, change):
    with pytest.raises(IntegrityError), transaction.atomic():
        model.objects.update(**change)


@pytest.mark.parametrize("model", [Move, Card])
def test_history_can_be_neither_deleted_nor_doubled(model):
    with pytest.raises(IntegrityError, match="append-only"), transaction.atomic():
        model.objects.all().delete()
    with pytest.raises(IntegrityError), transaction.atomic():
        model.objects.bulk_create(model.objects.all()[:1])
