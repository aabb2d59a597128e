"""Oh Hell's scorings that aren't so many points a trick."""

import pytest

import upcard
from upcard.cli.rules import read_rules


def rules_with(typed, preset="oh-hell"):
    return upcard.new_game(preset, **read_rules(typed.split(";"))).rules


@pytest.mark.parametrize(
    ("preset", "typed", "points"),
    [
        # For a bid of three, with no trick up to six.
        ("oh-hell", "made_bid=squared", [0, 1, 2, 19, 4, 5, 6]),
        ("kachuful", "made_bid=squared", [0, 0, 0, 19, 0, 0, 0]),
        ("oh-hell", "missed_bid=rising", [-30, -15, -5, 13, -5, -15, -30]),
        ("romanian-whist", "missed_bid=rising", [-6, -3, -1, 8, -1, -3, -6]),
        ("oh-hell", "missed_bid=bonus-plus-bid", [-13, -13, -13, 13, -13, -13, -13]),
        ("oh-hell", "missed_bid=bonus-plus-bid;bonus=5;made_bid=squared", [-8, -8, -8, 14, -8, -8, -8]),
        ("oh-hell", "going_over=2", [0, 1, 2, 13, -2, -4, -6]),
        ("podrida", "going_over=0", [-9, -6, -3, 19, 0, 0, 0]),
        ("kachuful", "going_over=tricks-taken", [0, 0, 0, 13, 4, 5, 6]),
        ("oh-hell", "going_over=tricks-taken;missed_bid=rising", [-30, -15, -5, 13, 4, 5, 6]),
    ],
)
def test_a_bid_of_three(preset, typed, points):
    rules = rules_with(typed, preset)
    assert [rules.points(3, taken) for taken in range(7)] == points


def test_a_bid_of_nothing():
    rules = rules_with("made_bid=squared;missed_bid=bonus-plus-bid")
    assert (rules.points(0, 0), rules.points(0, 2)) == (10, -10)
    assert rules_with("made_bid=squared", "plump").points(0, 0) == 5


def test_a_rising_cost_cannot_start_from_nothing():
    with pytest.raises(upcard.SetupError, match=r"needs a cost for the first trick off\. Try per_miss=5"):
        rules_with("missed_bid=rising;per_miss=0")


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Made-Bid = Square", "made_bid=squared"),
        ("missed-bid=Bonus + Bid", "missed_bid=bonus-plus-bid"),
        ("missed_bid=bonus plus bid", "missed_bid=bonus-plus-bid"),
        ("going-over=tricks", "going_over=tricks-taken"),
        ("going_over=nothing", "going_over=0"),
    ],
)
def test_as_people_type_them(typed, clean):
    assert rules_with(typed) == rules_with(clean)
