"""The standard game."""

import pytest

import upcard
from tests.support import after, contracted, five_hundred, played_out, raises_saying, refusal
from upcard.games.five_hundred.rules import scoring
from upcard.games.five_hundred.rules.calls import BIDS
from upcard.words import msg

ALL_THE_HEARTS = "JK JH JD AH KH QH TH 9H 8H 7H"
# Seat 0 takes six tricks with spades, then seat 1 the last four with hearts.
SIX_SPADES = ("JK JS JC AS KS QS 4H 5H 6H 7H", "AH KH QH JH TS 9S 8S 7S 6S 5S", "8H", "9H TH")


def six_spades_made(**setup):
    game = contracted(five_hundred(*SIX_SPADES, **setup), "6S")
    return played_out(
        game, lambda g: next((a for a in g.legal_actions() if a[1] != "H"), g.legal_actions()[0])
    )


def test_the_pack():
    game = upcard.new_game("five-hundred")
    reds, blacks = [r + s for r in "456789TJQKA" for s in "DH"], [r + s for r in "56789TJQKA" for s in "SC"]
    assert sorted(game.rules.cards) == sorted([*reds, *blacks, "JK"])
    assert game.view(0).hand_sizes == (10, 10, 10, 10)


def test_the_ladder_and_the_values():
    ladder = (
        "6S 6C 6D 6H 6NT 7S 7C 7D 7H 7NT misere 8S 8C 8D 8H 8NT "
        "9S 9C 9D 9H 9NT 10S 10C 10D open-misere 10H 10NT"
    )
    assert list(five_hundred().rules.ladder) == ladder.split()
    values = {"6S": 40, "6NT": 120, "7H": 200, "8C": 260, "10NT": 520, "misere": 250, "open-misere": 500}
    assert {bid: BIDS[bid].value for bid in values} == values


@pytest.mark.parametrize("calls", ["7S misere 8S", "open-misere 10H", "7S pass misere", "10D open-misere"])
def test_legal_auctions(calls):
    assert after(five_hundred(), calls).view(0).standing.action == calls.split()[-1]


@pytest.mark.parametrize(
    ("calls", "bid", "why"),
    [
        ("6NT", "misere", msg("five-hundred-rules-misere-needs-seven")),
        ("", "misere", msg("five-hundred-rules-misere-needs-seven")),
        ("8S", "misere", msg("five-hundred-rules-bid-too-low", bid=BIDS["8S"].name)),
        ("7H", "7H", msg("five-hundred-rules-bid-too-low", bid=BIDS["7H"].name)),
        ("10NT", "10H", msg("five-hundred-rules-nothing-beats", bid=BIDS["10NT"].name)),
        ("", "5H", msg("five-hundred-rules-six-to-ten")),
        ("", "AS", msg("five-hundred-rules-time-to-bid", example=BIDS["8NT"].name)),
    ],
)
def test_illegal_calls(calls, bid, why):
    assert refusal(after(five_hundred(), calls), bid) == why


def test_a_pass_is_final_and_the_winner_cannot_raise():
    game = after(five_hundred(), "pass 6S 6C pass")
    assert game.turn == 1
    view = game.apply("pass").view(2)
    assert (view.phase, view.turn, view.contract) == ("burying", 2, "6C")
    assert after(five_hundred(), "pass pass pass 6S").view(3).phase == "burying"
    assert after(five_hundred(), "10NT").legal_actions() == ("pass",)


def test_four_passes_score_nothing_and_the_next_dealer_deals():
    game = after(five_hundred(), "pass pass pass pass")
    assert (game.scores, game.view(0).dealer, game.turn, game.results[0].contract) == ((0,) * 4, 0, 1, None)


def test_only_the_bidder_sees_the_kitty_then_buries_three_and_leads():
    game = after(five_hundred(ALL_THE_HEARTS, kitty="4D 5D 6D"), "7H pass pass pass")
    assert len(game.legal_actions()) == 13
    assert (game.view(0).kitty, game.view(2).kitty) == (("4D", "5D", "6D"), ())
    one, other = after(game, "JK 4D 5D"), after(game, "7H 8H 6D")
    assert (one.turn, one.view(0).phase, one.view(0).buried) == (0, "playing", ("4D", "5D", "JK"))
    assert all(one.view(seat) == other.view(seat) for seat in (1, 2, 3))
    assert one.view(0) == after(game, "5D 4D JK").view(0)


def test_the_other_jack_is_a_trump():
    game = contracted(five_hundred("AD 4H", "JD 5C -DH"), "7H")
    assert {"JD", "5C"} <= set(game.apply("AD").legal_actions())
    assert game.apply("4H").legal_actions() == ("JD",)
    with pytest.raises(upcard.IllegalAction) as refused:
        after(game, "4H 5C")
    assert str(refused.value) == "You must follow hearts, and the jack of diamonds is a heart now."
    with raises_saying(
        upcard.IllegalAction, msg("core-must-follow-changed-suit", led="D", card="JD", suit="H")
    ):
        after(contracted(five_hundred("AD", "JD 4D"), "7H"), "AD JD")


def test_the_order_of_trumps():
    order = contracted(five_hundred(), "7H").view(0).ranking
    trumps = order.of_suit(five_hundred().rules.cards, "H")
    assert " ".join(sorted(trumps, key=order.strength.get, reverse=True)) == ALL_THE_HEARTS + " 6H 5H 4H"


def test_without_trumps_the_joker_is_played_only_when_void_and_then_wins():
    game = contracted(five_hundred("7S AH", "JK 5S 9D -SH"), "7NT")
    assert game.apply("7S").legal_actions() == ("5S",)
    with raises_saying(upcard.IllegalAction, msg("core-must-follow-before-joker", led="S")):
        after(game, "7S JK")
    assert len(game.apply("AH").legal_actions()) == 10
    assert after(game, "AH JK").view(0).trick.winner == 1


def test_a_led_joker_calls_no_suit_and_a_discard_on_it_shows_no_void():
    game = after(contracted(five_hundred("JK", "5S", "6S 9D"), "7NT"), "JK 5S")
    assert {"6S", "9D"} <= set(game.legal_actions())
    view = game.apply("9D").view(0)
    assert (view.trick.winner, view.voids()[2]) == (0, set())


def test_without_trumps_jacks_are_ordinary():
    assert after(contracted(five_hundred("JH", "QH"), "7NT"), "JH QH").view(0).trick.winner == 1


LOWEST = "5S 6S 5C 6C 4D 5D 6D 4H 5H 6H"


@pytest.mark.parametrize(("bid", "value"), [("misere", 250), ("open-misere", 500)])
def test_a_misere_made(bid, value):
    game = contracted(five_hundred(LOWEST, "7S", kitty="JK AS AH"), bid)
    assert game.view(1).sitting_out == (2,)
    assert game.view(1).shown[0] == (game.view(0).hand if bid == "open-misere" else ())
    [result] = played_out(game).results
    assert result.points == (value, 0, value, 0)
    assert all({seat for seat, _ in trick.plays} == {0, 1, 3} for trick in result.tricks)


def test_a_misere_stops_at_the_bidders_first_trick():
    [result] = played_out(
        contracted(five_hundred("AS", "", "", "JH", kitty="JK"), "misere").apply("AS")
    ).results
    assert (len(result.tricks), result.points) == (1, (-250, 0, -250, 0))


def test_an_open_misere_is_not_shown_until_the_burial_is_done():
    game = after(five_hundred(kitty="JK AS AH"), "open-misere pass pass pass JK AS")
    assert not any(game.view(1).shown)
    assert len(game.apply("AH").view(1).shown[0]) == 10


@pytest.mark.parametrize(
    ("bid", "tricks", "points"),
    [
        ("7H", 10, (250, 0)),
        ("8C", 10, (260, 0)),
        ("7H", 9, (200, 10)),
        ("7H", 6, (-200, 40)),
        ("6S", 0, (-40, 100)),
    ],
)
def test_the_score(bid, tricks, points):
    taken = (tricks - tricks // 2, 0, tricks // 2, 10 - tricks)
    assert scoring.points(five_hundred().rules, bid, (0, 2), taken, (0,) * 4) == points * 2


def test_all_ten_tricks_score_at_least_250():
    game = played_out(contracted(five_hundred(ALL_THE_HEARTS), "7H"))
    assert (game.scores, game.results[0].slam) == ((250, 0, 250, 0), True)


def test_a_made_bid_on_500_wins_whatever_the_other_side_has():
    game = six_spades_made(scores=(460, 490, 460, 490))
    assert (game.scores, game.winners, game.turn) == ((500, 530, 500, 530), (0, 2), None)


def test_the_tens_never_end_a_game():
    game = six_spades_made(scores=(100, 490, 100, 490))
    assert (game.scores, game.winners) == ((140, 530, 140, 530), ())


def test_a_side_on_minus_500_loses():
    game = played_out(contracted(five_hundred(LOWEST, ALL_THE_HEARTS, scores=(-400, -490, -400, -490)), "6H"))
    assert (game.scores[0], game.winners) == (-500, (1, 3))
