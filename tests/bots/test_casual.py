"""`casual` shows a family player's sense. Its legality and fairness are in the conformance suite."""

import subprocess
import sys

import pytest

import upcard
from tests.support import after, contracted, five_hundred

LOWEST = "5S 6S 5C 6C 4D 5D 6D 4H 5H 6H"


def choice(game):
    return upcard.bot("casual").choose(game.view(game.turn))


def oh_hell(deal, actions="", **options):
    cards = len(deal.partition("|")[0].split())
    return after(upcard.new_game("oh-hell", schedule=(cards,), dealer=3, deals=[deal], **options), actions)


def test_it_runs_on_the_standard_library_alone():
    program = (
        "import sys, upcard, upcard.table.table; game = upcard.new_game();"
        "upcard.bot('casual').choose(game.view(game.turn));"
        "print(sorted({'numpy', 'pydantic', 'rich'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"


def test_it_refuses_a_view_with_nothing_to_decide():
    with pytest.raises(ValueError, match="nothing to decide"):
        upcard.bot("casual").choose(upcard.new_game(dealer=3).view(1))


def test_it_bids_its_top_trumps_and_nothing_on_rubbish():
    assert choice(oh_hell("AS KS 2H | 4C 5C 6C | 9H TH JH | 2D 3D 4D | 7S")) == "2"
    assert choice(oh_hell("2D 3D 2H | 4C 5C 6C | 9H TH JH | AS KS 4D | 7S")) == "0"


def test_with_its_bid_made_it_sheds_the_highest_card_that_loses():
    assert choice(oh_hell("KD 3C 4C | AD QD 2D | 9H TH JH | 2H 3H 4H | 7S", "1 0 0 0 KD")) == "QD"


def test_the_scoring_decides_what_it_does_once_over_its_bid():
    deal, actions = "2C KD 3C | AD 3D AC | 9H TH 4C | 2H 3H 5C | 7S", "0 0 0 0 2C AC 4C 5C"
    assert choice(oh_hell(deal, actions)) == "AD"
    assert choice(oh_hell(deal, actions, per_trick=0, per_miss=3)) == "3D"


def test_it_reads_the_other_foreheads():
    assert choice(oh_hell("2C | AS | 3D | 4D | 7S", forehead=True)) == "0"


def test_it_bids_its_long_suit_and_draws_trumps_from_the_top():
    game = five_hundred("JH JD AH KH 4H JK 5S 6S 5C 6C")
    assert choice(game).endswith("H")
    assert choice(contracted(game, "7H")) in ("JK", "JH", "JD", "AH", "KH")


def test_it_leaves_a_partners_winning_bid_alone():
    game = five_hundred("", "", "JK JH JD AH KH QH TH 9H 8H 7H", scores=(400, 0, 400, 0))
    assert choice(after(game, "7S pass")) == "pass"


@pytest.mark.parametrize(("inkles", "bid"), [(False, "6H"), (True, "7H")])
def test_it_bids_no_higher_than_wins_the_game_which_an_inkle_never_does(inkles, bid):
    game = five_hundred("JK JH JD AH KH QH TH 9H AS AC", scores=(450, 0, 450, 0), inkles=inkles)
    assert choice(game) == bid


@pytest.mark.parametrize("inkles", [False, True])
def test_it_sacrifices_against_a_six_that_would_go_out_unless_that_is_an_inkle(inkles):
    game = five_hundred(
        "JK JS JC AS KS", "", "", "5S 6S 9C TC 8D 9D QD 4H 9H QH", scores=(470, 0, 470, 0), inkles=inkles
    )
    assert (choice(after(game, "6S pass pass")) == "pass") == inkles


def test_it_does_not_trump_a_partners_ace():
    game = contracted(five_hundred("AS", "5S", "4H 5H 5C -S"), "7H")
    assert choice(after(game, "AS 5S"))[-1] != "H"


def test_in_misere_it_buries_the_joker_and_as_defender_stays_under_the_bidder():
    game = after(five_hundred(LOWEST, kitty="JK 7S 7C"), "open-misere pass pass pass")
    assert choice(game) == "JK"
    assert choice(contracted(five_hundred("9H", "AH 8H 4H -H"), "misere").apply("9H")) == "8H"
    assert choice(contracted(five_hundred("9H", "JK -H"), "misere").apply("9H")) != "JK"


def test_as_secret_partner_it_leaves_the_bidders_trick_and_as_defender_takes_it():
    game = contracted(five_hundred("AS KD", "2H AC 2C -S", "AD", players=5), "7H")
    assert choice(after(game, "call:AC AS"))[-1] != "H"
    assert choice(after(game, "call:AD AS"))[-1] == "H"
