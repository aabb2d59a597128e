"""The faults that players hate in a bot. Each kind has several positions, and each is tried in two suits."""

import re

import pytest

import upcard
from tests.support import after, contracted, five_hundred, played_out

# Swapping the suits within each colour keeps the pack and the jacks as they were.
SWAPS = [str.maketrans("", ""), str.maketrans("SCDH", "CSHD")]

pytestmark = pytest.mark.parametrize("swap", SWAPS, ids=["as-written", "swapped"])


def choice(game):
    return upcard.bot("expert").choose(game.view(game.turn))


def oh_hell(swap, deal, actions):
    cards = len(deal.partition("|")[0].split())
    game = upcard.new_game("oh-hell", seed=0, schedule=(cards,) * 9, dealer=3, deals=[deal.translate(swap)])
    return choice(after(game, actions.translate(swap))).translate(swap)


def dealt(swap, hands, **setup):
    return five_hundred(*(hand.translate(swap) for hand in hands), **setup)


def play(swap, bid, hands, cards=""):
    game = contracted(dealt(swap, hands), bid.translate(swap))
    return choice(after(game, cards.translate(swap))).translate(swap)


def call(swap, hands, calls="", ours=0, theirs=0):
    """`ours` is the score of the seat to call."""
    scores = (theirs, ours) * 2 if len(calls.split()) % 2 else (ours, theirs) * 2
    return choice(after(dealt(swap, hands, scores=scores), calls.translate(swap))).translate(swap)


@pytest.mark.parametrize(
    ("deal", "bids"),
    [
        ("KD 3C 2D | 4C 5C 8D | 9H TH 3D | AS KH 9C | 7S", "1 0 1"),
        ("KD 3C | 4C 5C | 9H TH | AS 2H | 7S", "1 0 0"),
        ("KD 3C 2D 6H | 4C 5C 8D QS | 9H TH 3D JS | KS 8H 9C 5D | AS", "1 1 1"),
    ],
)
def test_hooked_off_one_it_never_bids_nothing_with_the_top_trump(swap, deal, bids):
    assert oh_hell(swap, deal, bids) == "2"


@pytest.mark.parametrize(
    ("deal", "actions"),
    [
        ("KS QS 4S | 4C 5C 8D | 9H TH 3D | 2S KH 9C | 7S", "3 0 0 1"),
        ("KS QS 4S AD | 4C 5C 8D 2H | 9H TH 3D 6C | 2S KH 9C 5D | 7S", "4 0 0 1 AD 8D 3D 5D"),
    ],
)
def test_needing_every_trick_it_leads_a_high_trump(swap, deal, actions):
    assert oh_hell(swap, deal, actions) in ("KS", "QS")


@pytest.mark.parametrize(
    ("deal", "actions"),
    [
        ("KD 3C 2D | AS AH KH | 9H TH 3D | 2S QH 9C | 7S", "0 1 1 0 KD"),
        ("KD 3C 2D | 4C 5C 8D | 9H TH 3D | AS AH AC | 7S", "0 1 0 1 KD 8D 3D"),
        ("KD 3C 2D 4H | 4C 5C 8D 2H | 9H TH 3D 6C | AS 5S KH 9C | 7S", "1 0 1 1 KD 8D 3D"),
    ],
)
def test_needing_one_more_with_the_top_trump_it_does_not_ruff_early(swap, deal, actions):
    assert oh_hell(swap, deal, actions)[-1] != "S"


@pytest.mark.parametrize(
    ("hands", "cards", "wrong"),
    [
        (["9H", "AH 8H 4H -H"], "9H", "AH"),
        (["9H", "JK -H"], "9H", "JK"),
        (["9H", "5H", "", "JK -H"], "9H 5H", "JK"),
        (["9H", "5H", "", "TH 4H -H"], "9H 5H", "TH"),
    ],
)
def test_it_leaves_a_misere_bidder_winning(swap, hands, cards, wrong):
    assert play(swap, "misere", hands, cards) != wrong


def test_it_sets_an_open_misere_that_its_low_card_can_set(swap):
    hands = ["5S 6S 7S 5C 6C 7C 4D 5D 6D 9H", "AS KS QS AC KC QC AD KD AH 4H", "", "JS TS 8H 7H 6H 5H -H"]
    game = after(contracted(dealt(swap, hands), "open-misere"), "5S".translate(swap))
    assert played_out(game, choice).results[0].made is False


def test_it_does_not_throw_away_the_low_card_that_would_set_a_misere(swap):
    hands = ["5S 6S 7S 5C 6C 7C 4D 5D 6D 9H", "AC KC QC JC AD KD QD JD AH 4H", "", "JS TS 8H 7H 6H 5H -H"]
    assert play(swap, "open-misere", hands, "5S") != "4H"


def test_with_an_open_misere_beyond_saving_in_a_trick_it_plays_its_high_card(swap):
    hands = ["5S 6S 7S 5C 6C 7C 4D 5D 4H 9H", "AS KS QS AC KC QC AD KD AH 5H", "", "JS TS 8H 7H 6H -H"]
    assert play(swap, "open-misere", hands, "4H") == "AH"


def test_it_does_not_lead_a_suit_that_the_open_hand_lacks(swap):
    hands = ["5S 6S 7S 8S 5C 6C 7C 4H 6H JH", "AS KS AC KC 4D 5D 6D 5H 7H AH", "", "9S TS"]
    assert play(swap, "open-misere", hands, "5S AS 9S")[-1] != "D"


@pytest.mark.parametrize("kitty", ["JK 7S 7C", "JK AS KH"])
def test_in_misere_it_buries_the_joker(swap, kitty):
    game = dealt(swap, ["5S 6S 5C 6C 4D 5D 6D 4H 5H 6H"], kitty=kitty.translate(swap))
    game = after(game, "open-misere pass pass pass")
    for _ in range(3):
        game = game.apply(choice(game))
    assert "JK" in game.view(0).buried


@pytest.mark.parametrize(
    ("bid", "hand"), [("7H", "JH JD AH 5H 4H AS 6S AC 5C 6C"), ("8H", "JH JD AH 7H 5H 4H AS KS AC 6C")]
)
def test_it_does_not_lead_a_tiny_trump_from_both_jacks_and_the_ace(swap, bid, hand):
    assert play(swap, bid, [hand]) not in ("7H", "5H", "4H")


@pytest.mark.parametrize(
    ("bid", "hands", "cards", "wrong"),
    [
        ("7H", ["AS", "5S", "4H 5H 5C -S"], "AS 5S", ".H"),
        ("7H", ["JH", "4H", "JK 6H 5C -H"], "JH 4H", "JK"),
        ("7H", ["5C", "AC", "6C", "9H 4H 5D -C"], "5C AC 6C", ".H"),
        ("7NT", ["5C", "KC", "6C", "AC 7C 8C -C"], "5C KC 6C", "AC"),
    ],
)
def test_it_does_not_take_a_partners_sure_winner(swap, bid, hands, cards, wrong):
    assert not re.fullmatch(wrong, play(swap, bid, hands, cards))


@pytest.mark.parametrize("level", ["strong", "expert"])
@pytest.mark.parametrize(
    ("hands", "cards", "wrong"),
    [
        (["5C", "6C", "JC", "AH KH 9H 5S -C"], "5C 6C JC", "[AK]H"),
        (["JK", "QH 9H 5H -H"], "JK", "[Q9]H"),
    ],
)
def test_it_spends_no_higher_trump_than_the_trick_needs(swap, level, hands, cards, wrong):
    game = after(contracted(dealt(swap, hands), "7H".translate(swap)), cards.translate(swap))
    assert not re.fullmatch(wrong, upcard.bot(level).choose(game.view(game.turn)).translate(swap))


def test_second_in_hand_it_keeps_the_joker_for_a_card_worth_killing(swap):
    assert play(swap, "8H", ["4H JH AH KH 9H 8H", "JK 6H 5H -H", "", "JD"], "4H") != "JK"


@pytest.mark.parametrize("hand", ["JH JD AH KH 9H 8H AS 5S 6C 5D", "JK AS AC AD KD QH 9H 7S 6C 5D"])
def test_it_leaves_a_partners_winning_bid_alone(swap, hand):
    assert call(swap, ["JS JC KS QS TS 9S", "", hand], "7S pass", ours=400) == "pass"


@pytest.mark.parametrize("hand", ["JH KH 9H 7H 5S 6S KC 6C 5D 8D", "AD QD TD 8D 5D 5S KC 7C 6H 9H"])
def test_it_fights_a_bid_that_would_win_the_game(swap, hand):
    assert call(swap, ["JS JC KS QS TS", "", "", hand], "7S pass pass", theirs=400) != "pass"


@pytest.mark.parametrize("hand", ["JK 9S 7S 8C 6C TD 7D 5D 9H 6H", "JK QS 7S JC 6C TD 7D 5D QH 6H"])
def test_the_joker_alone_is_no_reason_to_bid_no_trumps(swap, hand):
    assert "NT" not in call(swap, [hand])
