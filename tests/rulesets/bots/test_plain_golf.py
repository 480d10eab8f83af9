import pytest

from games.rulesets.registry import RULESETS
from tests.rulesets.table_top import TableTop, as_json
from tests.support.deals import golf_deal

OTHER_GRID = "2S 3S 4S 5S 6S 7S"


def choice(top):
    return as_json(RULESETS["golf"].bots.plain(top.rules.turn(top.options, top.state)))


def six(face_up, upcard, stock="QH", **options):
    first, second = face_up.split()
    deal = golf_deal(f"2C {first} 3C 4C {second} 5C {OTHER_GRID} {upcard} {stock}")
    return TableTop("golf", options={"layout": "six"} | options, deal=deal)


def test_it_flips_the_first_three_and_never_aligns():
    top = TableTop("golf", deal=golf_deal("9C 9D 2C"))
    for position in range(3):
        assert choice(top) == {"type": "flip", "position": position}
        top.play(choice(top))
    assert (top.table()["phase"], choice(top)) == ("align", {"type": "pass"})


@pytest.mark.parametrize(
    ("upcard", "values", "source"),
    [("4H", {}, "discard"), ("5H", {}, "stock"), ("KH", {}, "discard"), ("KH", {"K": 13}, "stock")],
)
def test_it_takes_a_discard_worth_four_or_less(upcard, values, source):
    assert choice(six("9D 8D", upcard, values=values)) == {"type": "draw", "source": source}


@pytest.mark.parametrize(
    ("face_up", "drawn", "move"),
    [
        ("8D 9D", "7H", {"type": "replace", "position": 4}),
        ("JD TD", "9H", {"type": "replace", "position": 1}),
        ("5D AD", "4H", {"type": "replace", "position": 0}),
        ("5D AD", "5H", {"type": "discard"}),
        ("9D AD", "9H", {"type": "discard"}),
    ],
)
def test_where_it_puts_a_card_from_the_stock(face_up, drawn, move):
    top = six(face_up, "QD", drawn)
    top.play({"type": "draw", "source": "stock"})
    assert choice(top) == move


def test_it_places_a_bad_card_that_a_leaver_took_from_the_discards():
    top = six("AD KD", "QD")
    top.play({"type": "draw", "source": "discard"})
    assert choice(top) == {"type": "replace", "position": 0}
