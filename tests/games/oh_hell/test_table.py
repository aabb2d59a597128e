import pytest

import upcard
from tests.support import after
from upcard.games.oh_hell.table import TABLE
from upcard.table.wording import Names
from upcard.words import msg

DEAL = "AS KS | 4C 5C | 9H TH | 8D 9D | 7S"
FIRST_TRICK, SECOND_TRICK = "AS 4C 9H 8D", "KS 5C TH 9D"


def played(actions):
    """Seat 0 takes both tricks."""
    return after(upcard.new_game("oh-hell", schedule=(2,), dealer=3, deals=[DEAL], hook=False), actions)


@pytest.mark.parametrize(
    ("actions", "tones"),
    [
        ("1 0 2 1", ["plain", "high", "plain", "plain"]),
        (f"1 0 2 1 {FIRST_TRICK}", ["high", "high", "bad", "plain"]),
        (f"1 0 2 1 {FIRST_TRICK} {SECOND_TRICK}", ["bad", "good", "bad", "bad"]),
    ],
)
def test_a_bid_is_gold_while_met_and_is_ticked_or_crossed_only_when_settled(actions, tones):
    view = played(actions).view(0)
    assert [TABLE.chip(view, seat).tone for seat in range(4)] == tones


@pytest.mark.parametrize(
    ("bids", "note"),
    [
        ("2 0 0 0", msg("oh-hell-table-all-made-it")),
        ("2 1 1 1", msg("oh-hell-table-one-made-it", who="you")),
        ("1 0 1 1", msg("oh-hell-table-one-made-it", who=["Bo"])),
        ("1 1 1 1", msg("oh-hell-table-all-missed")),
        ("2 0 1 1", None),
    ],
)
def test_the_summary_says_who_made_it_when_that_is_rare(bids, note):
    game = played(f"{bids} {FIRST_TRICK} {SECOND_TRICK}")
    assert TABLE.headline(game.rules, game.results[0], Names(["Ann", "Bo", "Cy", "Di"], 0)).note == note
