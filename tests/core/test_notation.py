import pytest

import upcard
from tests.support import after, contracted, five_hundred
from upcard.core.cards import CARDS
from upcard.core.notation import read_card
from upcard.games.five_hundred.rules.calls import BIDS, read_call, read_play

TEN_OF_HEARTS = [
    "TH", "th", "10H", "10 h", "H10", "h 10", "♥10", "10♥", "10♥️", "♥️10", "❤️ 10", "♡10", "ten of hearts",
    "  Ten  Of  Hearts\n", "the ten of hearts", "10 of hearts", "hearts ten", "10-H",
    "\uff11\uff10\uff28", "10\u00a0h", "🂺",
]  # fmt: skip


@pytest.mark.parametrize("text", TEN_OF_HEARTS)
def test_a_card_as_people_type_it(text):
    assert read_card(text) is CARDS["TH"]


def test_every_card_and_bid_reads_back_from_its_notation_and_its_name():
    for card in CARDS.values():
        assert read_card(card.lower()) is read_card(card.name) is read_card(card.name.upper()) is card
    for bid, terms in BIDS.items():
        assert read_call(bid.lower()) == read_call(str(terms.name)) == bid


@pytest.mark.parametrize(
    ("text", "call"),
    [
        ("7 hearts", "7H"), ("7♥️", "7H"), ("7N", "7NT"), ("7 no trumps", "7NT"), ("seven no-trump", "7NT"),
        ("Misère", "misere"), ("MISE\u0300RE", "misere"), ("nullo", "misere"), ("open misere", "open-misere"),
        ("Open Nullo", "open-misere"), ("ten hearts", "10H"), (" PASS. ", "pass"),
    ],
)  # fmt: skip
def test_a_call_as_people_type_it(text, call):
    assert read_call(text) == call


@pytest.mark.parametrize(
    ("text", "action"),
    [("jk:h", "JK:H"), ("Joker: hearts", "joker:H"), ("call ace of spades", "call:AS"), ("Alone", "alone")],
)
def test_house_rule_actions(text, action):
    assert read_play(text) == action


@pytest.mark.parametrize("bid", [2, "2", " 2 ", "two", "Two tricks", "bid 2", "02"])
def test_a_bid_as_people_type_it(bid):
    assert upcard.new_game("oh-hell", dealer=3).apply(bid).view(0).bids == ((0, "2"),)


@pytest.mark.parametrize(
    "junk", ["", "1 0", "-1", "1.5", "²²x", "1" * 5000, 10**5000, None, True, 1.0, b"1", ["1"]], ids=range(12)
)
def test_junk_is_unreadable_and_the_message_stays_short(junk):
    with pytest.raises(upcard.UnreadableAction, match="a number from 0 to 10") as refused:
        upcard.new_game("oh-hell").apply(junk)
    assert len(str(refused.value)) < 120


def test_control_characters_are_not_echoed():
    with pytest.raises(upcard.UnreadableAction) as refused:
        upcard.new_game("oh-hell").apply("\x1b[2J")
    assert "\x1b" not in str(refused.value)


def test_the_phase_tells_a_call_from_a_card():
    game = five_hundred("TH 7H")
    assert game.apply("10H").view(0).standing == (0, "10H")
    assert after(contracted(game, "7H"), "10H").view(0).plays == ((0, "TH"),)


@pytest.mark.parametrize(
    ("text", "card"),
    [("Big Joker", "BJ"), ("the high joker", "BJ"), ("small-joker", "LJ"), ("deuce of spades", "2S")],
)
def test_jokers_and_deuces_as_people_type_them(text, card):
    assert read_card(text) is CARDS[card]


def test_a_plural_is_no_spade():
    assert [read_card(text) for text in ("aces", "Kings", "ace s")] == [None, None, "AS"]
