"""Whist's help and statistics."""

import pytest

import upcard
from tests.guide.test_guide import words
from tests.history.test_history import tallies
from tests.support import played_out
from upcard.history.summaries import summarize

A_SUIT_EACH = " | ".join(" ".join(rank + suit for rank in "23456789TJQKA") for suit in "SHDC")


@pytest.mark.parametrize(
    ("preset", "options", "said", "unsaid"),
    [
        ("whist", {}, "The first side to 7 points wins", "onours"),
        ("english-whist", {}, "not for a side that began the deal one short", "7 points"),
        ("whist-drive", {}, "in rotation: hearts, clubs, diamonds, spades, no trumps", "turned up"),
        ("whist-drive", {"honours": True}, "dealt all four between them score 4", "one short"),
        ("whist", {"trumps": ["H"]}, "Hearts are trumps in every deal", "rotation"),
        ("english-whist", {"trumps": "none"}, "There are no trumps in any deal", "onours"),
    ],
)
def test_the_help_states_the_rules_in_force(preset, options, said, unsaid):
    assert said in words(preset, **options)
    assert unsaid not in words(preset, **options)


def counted(seat, **options):
    """Seat 0 leads, holds every spade and takes every trick."""
    game = upcard.new_game("whist", dealer=3, deals=[A_SUIT_EACH], deal_limit=1, **options)
    return tallies(summarize(played_out(game).with_notes({"seat": seat})))


def test_partners_share_their_tricks_trumps_and_honours():
    assert counted(2, trumps=["S"], honours=True) == {
        ("tricks", "7"): (1, 1), ("tricks", "10"): (1, 1), ("tricks", "13"): (1, 1), ("trumps", "8"): (1, 1),
        ("honours", "ours"): (1, 1), ("honours", "theirs"): (0, 1),
    }  # fmt: skip


@pytest.mark.parametrize(("trumps", "kind"), [(["S"], "5"), ("none", "NT")])
def test_a_lost_deal_is_counted_by_the_trumps_held(trumps, kind):
    assert counted(1, trumps=trumps) == {
        ("tricks", "7"): (0, 1), ("tricks", "10"): (0, 1), ("tricks", "13"): (0, 1), ("trumps", kind): (0, 1),
    }  # fmt: skip
