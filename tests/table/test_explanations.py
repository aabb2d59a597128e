"""What a bid promises, and what a computer player says for an odd one."""

import pytest

import upcard
from tests.coach.positions import NAMES, play, played_out
from tests.games.euchre.deals import euchre, passes
from tests.games.spades.deals import dealt
from tests.support import five_hundred
from upcard.table.explanations import bids_made, excuses
from upcard.table.messages import Player
from upcard.table.table import Table
from upcard.words import in_english, msg

BOTS = [Player(name=name, bot="casual") for name in NAMES[:4]]
WEAK = "5S 6S 7S 8S 5C 6C 7C 4D 5D 4H"


def promised(game):
    return bids_made(game.view(0))[-1].promise


@pytest.mark.parametrize(
    ("bids", "scores", "promise"),
    [
        ("6H", 0, "Four trumps with a top one, three with two top ones, or any six"),
        ("6H pass 7H", 0, "Two trumps"),
        ("6H pass 10H", 0, "Two trumps. The joker as well"),
        ("6NT", 0, "The joker"),
        ("6H pass 7NT", 0, "The joker, or two aces"),
        ("7H 8S", 400, "Only that it has no longer suit: the bid may be a sacrifice"),
        ("pass", 0, None),
    ],
)
def test_a_bid_in_five_hundred_promises_by_the_auction_before_it(bids, scores, promise):
    assert in_english(promised(play(five_hundred(scores=(scores, 0, scores, 0)), bids))) == promise


def test_calls_in_the_other_games_have_their_promises():
    assert promised(euchre(then="H")).id == "euchre-conventions-a-suit.shows"
    assert promised(euchre(then=f"{passes(7)} S")).id == "euchre-conventions-when-stuck.shows"
    assert promised(dealt().apply("0")).id == "spades-conventions-a-nil.shows"
    first, _ = promised(upcard.new_game("oh-hell", seed=1).apply("2")).values["items"]
    assert first == msg("oh-hell-table-promise")


def said(game, players=BOTS):
    while not game.results:
        game = game.apply(upcard.bot("casual").choose(game.view(game.turn)))
    return {excuse.seat: excuse.text for excuse in excuses((*game.past_deals, game.deal)[0], players)}


def test_a_sacrifice_is_explained_unless_a_person_made_it():
    game = play(five_hundred(WEAK, scores=(0, 400, 0, 400)), "6S 7H pass pass 9S pass")
    assert in_english(said(game)) == {0: "I had to: 7 hearts would have won the game."}
    assert said(game, [Player(name="Zoë"), *BOTS[1:]]) == {}


def test_a_donation_in_euchre_promises_nothing_and_is_explained():
    game = euchre("9C TC QD 9H KH", "JC AS KS QS TS", turned="JS", then="S", scores=(9, 6, 9, 6))
    assert promised(game).id == "euchre-conventions-donation.shows"
    assert said(game)[0] == msg("euchre-table-excuse-sacrifice")
    assert promised(euchre(then="pass pass H", scores=(9, 6, 9, 6))).id == "euchre-conventions-a-suit.shows"


def test_a_bid_that_fell_well_short_is_explained_by_the_hand_before_the_kitty():
    game = play(five_hundred(WEAK, kitty="JK JS JC"), "10S pass pass pass")
    assert in_english(said(game)) == {0: "I had four trumps."}


def test_a_stuck_dealer_and_a_failed_nil_are_explained():
    stuck = euchre("JS JC AS KS QS", "", "", "9C TC 9D TD 9S", then=f"{passes(7)} S")
    assert in_english(said(stuck)) == {3: "I was stuck with the deal, and spades looked the least bad."}
    nil = dealt("AS", scores=(0, 150, 0, 150)).apply("0")
    assert said(nil)[0] == msg("spades-table-excuse-behind", points=150)


def test_the_hook_is_an_excuse_only_where_it_barred_the_right_bid():
    game = upcard.new_game(schedule=(1,), dealer=3, deals=["2H | 3H | 4H | AS | 7S"])
    assert said(play(game, "0 0 0 0")) == {3: msg("oh-hell-table-was-hooked", bid=1)}
    assert said(play(game, "1 0 0 1")) == {}


def test_the_summary_carries_the_excuses():
    game = upcard.new_game(schedule=(1,), dealer=3, deals=["2H | 3H | 4H | AS | 7S"])
    table = Table.start(played_out(play(game, "0 0 0 0")).rewind(7), [Player(name="Zoë"), *BOTS[1:]])
    assert [excuse.seat for excuse in table.play_for(3, "AS")[0].frames[-1].scene.summary.excuses] == [3]
