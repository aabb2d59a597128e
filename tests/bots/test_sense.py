"""What the bots never do, whatever their weights. `benchmarks/blunders` scores what depends on those."""

import re

import pytest

import upcard
from tests.support import after, contracted, five_hundred

all_levels = pytest.mark.parametrize("level", ["casual", "strong", "expert"])
levels = pytest.mark.parametrize("level", ["strong", "expert"])


def choice(level, game):
    return upcard.bot(level).choose(game.view(game.turn))


@all_levels
@pytest.mark.parametrize(
    ("deal", "bids"),
    [
        (
            "3C 4C 5C 6C 7C 8C 9C | 4H 5H 6H 7H 8H 9H TH | 6D 7D 8D 9D TD JD QD | AC 2H 3H 4D 5D 6S 7S | 2C",
            "2 2 2",
        ),
        ("KD 3C 2D | 4C 5C 8D | 9H TH 3D | AS KH 9C | 7S", "1 0 1"),
        ("KD 3C | 4C 5C | 9H TH | AS 2H | 7S", "1 0 0"),
        ("KD 3C 2D 6H | 4C 5C 8D QS | 9H TH 3D JS | KS 8H 9C 5D | AS", "1 1 1"),
    ],
)
def test_hooked_off_one_it_never_bids_nothing_with_the_top_trump(level, deal, bids):
    cards = len(deal.partition("|")[0].split())
    game = upcard.new_game("oh-hell", seed=0, schedule=(cards,) * 9, dealer=3, deals=[deal])
    assert int(choice(level, after(game, bids))) >= 2


@levels
@pytest.mark.parametrize(
    ("hands", "cards", "wrong"),
    [
        (["5C", "6C", "JC", "AH KH 9H 5S -C"], "5C 6C JC", "[AK]H"),
        (["JK", "QH 9H 5H -H"], "JK", "[Q9]H"),
    ],
)
def test_it_spends_no_higher_trump_than_the_trick_needs(level, hands, cards, wrong):
    assert not re.fullmatch(wrong, choice(level, after(contracted(five_hundred(*hands), "7H"), cards)))


@levels
@pytest.mark.parametrize("hand", ["JK JH JD AH KH QH TH 9H 8H 7H", "JK AS AC AD KD QH 9H 7S 6C 5D"])
def test_it_leaves_a_partners_winning_bid_alone(level, hand):
    game = five_hundred("JS JC KS QS TS 9S", "", hand, scores=(400, 0, 400, 0))
    assert choice(level, after(game, "7S pass")) == "pass"


@levels
@pytest.mark.parametrize("hand", ["JK 9S 7S 8C 6C TD 7D 5D 9H 6H", "JK QS 7S JC 6C TD 7D 5D QH 6H"])
def test_the_joker_alone_is_no_reason_to_bid_more_than_six_no_trumps(level, hand):
    assert not re.fullmatch("([789]|10)NT", choice(level, five_hundred(hand)))


@all_levels
def test_it_bids_a_sure_game(level):
    game = five_hundred("", "", "", "JK JH JD AH KH QH TH 9H 7H 4H")
    assert choice(level, after(game, "pass pass pass")) == "10H"


@all_levels
def test_it_keeps_the_top_trump_for_the_one_trick_that_it_needs(level):
    game = upcard.new_game("oh-hell", schedule=(2,), dealer=3, deals=["9D 2C | 4D 3C | 3D 4C | AS JH | 7S"])
    assert choice(level, after(game, "1 0 1 1 9D 4D 3D")) == "JH"


@all_levels
def test_it_keeps_the_card_that_sets_an_open_misere(level):
    deal = (
        "9S QS 8C JC QC 4D 7D TD 6H QH | 5S 7S KS 6C TC 4H 5H 7H 8H TH | 6S TS JS 7C 9C AC 8D JD KD AD"
        " | 8S 5C KC 5D 6D 9H JH KH AH JK | AS 9D QD"
    )
    game = upcard.new_game("five-hundred", dealer=2, scores=(280, 20, 280, 20), deals=[deal])
    game = after(game, "6H pass 7H 7NT 8H open-misere pass pass QD 9D TC 6C 7C JC 9S 7S TS 6S QS 5S QH TH")
    assert "JS" in game.legal_actions()
    assert choice(level, game) != "JS"


@all_levels
def test_the_joker_calls_for_the_suit_of_the_last_card(level):
    deal = (
        "JK KH AS KS QS AC KC QC AD KD | AH 4H 5S 6S 7S 5C 6C 7C 4D 5D | 5H 6H 8S 9S TS 8C 9C TC 6D 7D"
        " | 7H 8H 9H TH JS JC 8D 9D TD JD | QH JH QD 4S 4C"
    )
    game = after(upcard.new_game("american-500", dealer=3, deals=[deal]), "10NT")
    while len(game.view(0).hand) > 2 or game.turn:
        spare = [
            action for action in game.legal_actions() if action not in ("KH", "AH") and action[:2] != "JK"
        ]
        from_kitty = [card for card in spare if card in ("QH", "JH", "QD", "4S", "4C")]
        game = game.apply("pass" if "pass" in spare else (from_kitty or spare)[0])
    assert choice(level, game) == "JK:H"
