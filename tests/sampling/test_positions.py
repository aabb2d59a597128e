"""`upcard.position`, as people type one. The conformance suite checks it against played deals."""

from itertools import repeat

import numpy as np
import pytest

import upcard

HAND = "JK JH JD AH 9H AS 8S 9D QC 7C"
THIRTEEN = "AS KS 4S 3S AH 9H 2H KD 8D 7D QC 9C 5C"
EUCHRE = {"hand": "JS JC AH 9H TD", "turned": "9S"}
WON = {"hand": HAND, "actions": "7H pass pass pass"}


def test_the_dealer_is_on_the_right_unless_named():
    view = upcard.position("five-hundred", hand=HAND)
    assert (view.seat, view.dealer, view.turn) == (0, 3, 0)
    view = upcard.position("five-hundred", hand=HAND, seat=2, dealer=3, actions="6S pass")
    assert (view.turn, view.standing, view.legal_actions()[1]) == (2, (0, "6S"), "6C")


@pytest.mark.parametrize(
    "actions",
    ["7H pass 8S", "seven hearts, no bid, 8♠", "7 Hearts PASS 8 spades", ["7h", "p", "8s"], "7H\r\npass;8S,"],
)
def test_actions_are_read_as_they_are_typed(actions):
    hand = "joker, jack of hearts, J♦ ah 9h as 8s 9d qc 7c"
    clean = upcard.position("five-hundred", hand=HAND, actions="7H pass 8S")
    assert upcard.position("500", hand=hand, actions=actions) == clean


def test_numbers_in_a_row_are_bids_in_a_row():
    view = upcard.position("oh-hell", hand="AS 2H", seat=3, dealer=3, turned="7S", actions="1 0 1")
    assert (view.cards, view.legal_actions(), view.rules.schedule[:3]) == (2, ("1", "2"), (2, 1, 2))


def test_a_call_of_several_words_is_one_call():
    view = upcard.position("euchre", hand="JS JC AS 9H TD", turned="9S", actions="pass, spades alone")
    assert (view.maker, view.alone) == (1, True)


@pytest.mark.parametrize(
    "actions",
    [
        "spades ace of hearts king of hearts",
        "spades ace hearts king hearts",
        "S A H K H",
        "order it up hearts ace, hearts king",
        "I order it up, then the ace of hearts and the king of hearts.",
        "['S', 'AH', 'KH']",
        "spades | AH | KH",
        "♠ 🂱🂾",
        "spades AHKH",
        np.array(["S", "AH", "KH"]),
        iter(["S", None, "AH", "KH"]),
    ],
)
def test_a_call_and_the_cards_after_it_are_told_apart(actions):
    assert upcard.position("euchre", **EUCHRE, actions=actions).plays == ((0, "AH"), (1, "KH"))


def test_a_bid_is_not_joined_to_the_suit_of_the_first_lead():
    view = upcard.position("spades", hand=THIRTEEN, actions="3 3 3 4 hearts ace")
    assert (view.bids[-1], view.plays) == ((3, "4"), ((0, "AH"),))


@pytest.mark.parametrize("bar", [" | ", "|", " / "])
def test_a_bar_may_end_each_trick(bar):
    tricks = ["3 3 3 3", "AH 3H 4H 5H", "KD 2D 3D 4D", "QC 2C"]
    clean = upcard.position("spades", hand=THIRTEEN, actions=" ".join(tricks))
    assert upcard.position("spades", hand=THIRTEEN, actions=bar.join(tricks)) == clean


def test_none_is_a_hidden_bid_as_in_a_view():
    told = {"hand": "AS KS", "turned": "2S", "bidding": "at-once", "seat": 2, "dealer": 3}
    view = upcard.position("oh-hell", **told, actions="? ?")
    assert upcard.position("oh-hell", **told, actions=[bid.action for bid in view.bids]) == view
    with pytest.raises(upcard.IllegalAction, match="All the bids are shown"):
        upcard.position("oh-hell", **told, actions=[None, None, 1, 0])


@pytest.mark.parametrize("seat", range(4))
def test_numpys_values_and_a_set_of_cards_do_for_a_position(seat):
    view = upcard.position("spades", hand=THIRTEEN, seat=seat, actions="3 4", scores=(20, 10, 20, 10))
    told = {"seat": np.int64(seat), "actions": np.array([3, 4]), "scores": {0: 20, 1: 10}, "kitty": None}
    assert upcard.position("spades", hand=set(THIRTEEN.split()), **told) == view


def test_hidden_cards_may_be_marked_or_left_out():
    told = {"hand": HAND, "seat": 1, "dealer": 3}
    marked = upcard.position("five-hundred", actions="7S pass pass pass ? ? ? KS", **told)
    assert marked == upcard.position("five-hundred", actions="7S pass pass pass KS", **told)
    assert marked.legal_actions() == ("8S", "AS", "JK")


def test_an_open_hand_is_the_one_given():
    shown = "5S 6S 5C 6C 4D 5D 6D 4H 5H 6H"
    view = upcard.position("five-hundred", hand=HAND, actions="pass open-misere pass pass 5S", shown=shown)
    assert (view.shown[1], view.turn) == (tuple(shown.split()[1:]), 2)


def test_the_first_leader_in_hearts_follows_from_the_seats_own_card():
    told = {"hand": THIRTEEN, "received": "2S 3H 4H"}
    assert upcard.position("hearts", actions="AS KS KD 2C 3C", **told).plays[0] == (2, "2C")
    assert upcard.position("hearts", actions="AS KS KD 2C QC 3C AC", **told).plays[0] == (3, "2C")
    with pytest.raises(upcard.SetupError, match="`leader`"):
        upcard.position("hearts", actions="AS KS KD", **told)


def test_a_play_that_needs_a_one_in_a_million_hand_is_still_accepted():
    hand = "AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
    view = upcard.position("hearts", hand=hand, passing="none", actions="2C AH 3C", leader=1)
    assert set(upcard.sample(view, seed=0).view(2).hand) == {rank + "H" for rank in "23456789TJQK"}


@pytest.mark.parametrize(
    ("game", "told", "why"),
    [
        ("five-hundred", {"hand": HAND, "actions": "7H 6S"}, r"Action 2 \('6S'\), by seat 1: .*7 hearts"),
        ("five-hundred", {"hand": HAND, "actions": "7H banana"}, r"Action 2 .*Can't read 'banana'"),
        ("five-hundred", {"hand": HAND, "actions": "7H ?"}, "Action 2 .*plain sight"),
        ("five-hundred", {"hand": HAND, "actions": "pass pass pass pass"}, "Action 4 .*ends the deal"),
        (
            "spades",
            {"hand": THIRTEEN, "actions": "3 3 3 3 AH 9H"},
            "Action 6 .*nine of hearts is in your own hand",
        ),
        ("spades", {"hand": THIRTEEN, "actions": "3 3 3 3 AH AH"}, "Action 6 .*played already"),
        ("spades", {"hand": THIRTEEN, "actions": "3 3 3 3 AH 2C 3H 4H 9H KH"}, "Action 10 .*shown that"),
        ("spades", {"hand": THIRTEEN, "actions": "3 3 3 3 AH 2C 3C 4C"}, "Action 8 .*can't be shared out"),
        ("spades", {"hand": THIRTEEN, "actions": "3 3 3 3 QH"}, "Action 5 .*don't have the queen"),
        ("spades", {"hand": THIRTEEN, "actions": [None]}, "Action 1 .*plain sight"),
        ("spades", {"hand": THIRTEEN, "actions": [3, True]}, "Action 2 .*not True"),
        ("spades", {"hand": THIRTEEN, "actions": [10**5000]}, "Action 1 .*that large"),
        ("spades", {"hand": THIRTEEN, "actions": [(0, "3")]}, r"Action 1 .*not \(0, '3'\)"),
        (
            "spades",
            {"hand": THIRTEEN, "actions": "3 3 3 3 | AH 3H 4H | 5H"},
            "Action 8 .*trick 1 is unfinished",
        ),
        ("euchre", EUCHRE | {"actions": "spades alone banana"}, "Action 2 .*Can't read 'banana'"),
        ("hearts", {"hand": THIRTEEN, "passing": "none", "actions": "3C"}, "Action 1 .*two of clubs"),
        ("whist", {"hand": THIRTEEN, "turned": "3H", "actions": "AH KH QH 2C"}, "Action 4 .*three of hearts"),
        ("oh-hell", {"hand": "AS", "turned": "2S", "bidding": "at-once", "actions": "1 ? 0 0"}, "left as"),
    ],
)
def test_an_action_that_cannot_have_happened_is_named(game, told, why):
    with pytest.raises(upcard.IllegalAction, match=why):
        upcard.position(game, **told)


@pytest.mark.parametrize(
    ("game", "told", "why"),
    [
        ("five-hundred", {"hand": HAND[3:]}, "has 9 cards. Give the 10"),
        ("five-hundred", {"hand": HAND.replace("7C", "AH")}, "ace of hearts twice"),
        ("five-hundred", {"hand": HAND.replace("7C", "2C")}, "not in this game's pack"),
        ("five-hundred", {"hand": "AS " * 1000}, "over 2,000 characters"),
        ("five-hundred", {"hand": None}, "no cards"),
        ("five-hundred", {"hand": ["AS", None]}, "None is not a card"),
        ("five-hundred", {"hand": dict.fromkeys(HAND.split(), False)}, "text or a list"),
        ("five-hundred", {"hand": repeat("AS")}, "more than 2,000"),
        ("five-hundred", {"hand": "♠AK ♥Q"}, "It was read as AS KS QH"),
        ("five-hundred", {"hand": HAND, "actions": repeat("")}, "more than 2,000"),
        ("five-hundred", {"hand": HAND, "actions": {"6S", "7H"}}, "A set has no order"),
        ("five-hundred", WON | {"kitty": "5S 6S", "received": "5S"}, "five of spades twice"),
        ("five-hundred", {"hand": HAND, "seat": 1, "scores": (120, -40)}, "your side's or seat 0's"),
        ("spades", {"hand": THIRTEEN, "actions": {0: 3, 1: 4}}, "or a list in the order"),
        ("spades", {"hand": THIRTEEN, "actions": b"34"}, "or a list in the order"),
        ("hearts", {"hand": THIRTEEN, "passing": "none", "leader": True}, "leader must be a seat"),
        ("oh-hell", {"hand": "AS", "turned": "2S", "shown": {"3S", "4S", "5S"}}, "A set has no order"),
        ("five-hundred", WON, "`kitty`"),
        ("five-hundred", WON | {"kitty": "5S 6S AH"}, "ace of hearts can't be among"),
        ("five-hundred", {"hand": HAND, "kitty": "5S 6S 7S"}, "not picked up"),
        ("five-hundred", {"hand": HAND, "turned": "5S"}, "No card is turned"),
        ("five-hundred", {"hand": HAND, "actions": "pass open-misere pass pass"}, "`shown`"),
        ("five-hundred", {"hand": HAND, "scores": (0, 0, 10, 0)}, "Partners share a score"),
        ("euchre", {"hand": "JS JC AS 9H TD"}, "`turned`"),
        ("euchre", {"hand": "JS JC AS 9H TD", "turned": "AS"}, "can't be the turned card"),
        ("whist", {"hand": THIRTEEN, "turned": "3H", "dealer": 0}, "can't be the turned card"),
        ("oh-hell", {"hand": THIRTEEN, "players": 5}, "at most 10 cards"),
    ],
)
def test_a_fact_that_is_missing_or_impossible_is_named(game, told, why):
    with pytest.raises(upcard.SetupError, match=why):
        upcard.position(game, **told)
