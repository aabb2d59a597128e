"""Whist's rules, clause by clause."""

import random
from collections import Counter

import pytest

import upcard
from tests.support import after, played_out, playout, raises_saying
from upcard.arena.outside import position
from upcard.core.shuffle import shuffled
from upcard.words import msg

RANKS = "23456789TJQKA"


def suits(turned="2H"):
    """Seat 0 holds the spades, seat 1 the clubs, seat 2 the diamonds, and seat 3, who deals, the hearts."""
    hands = [" ".join(rank + suit for rank in RANKS) for suit in "SCDH"]
    return " | ".join([*hands, turned] if turned else hands)


def set_up(deal, preset="whist", dealer=3, **setup):
    return upcard.new_game(preset, seed=0, dealer=dealer, deals=[deal], **setup)


def deal_with(trumps, **setup):
    """A finished deal in which seat 0 was dealt these hearts, which are trumps, and seat 3 all the others.

    Each plays their first legal card, so only the honours and not the tricks are known beforehand.
    """
    hands = [hand.split() for hand in suits().split("|")]
    for rank in trumps:
        at = RANKS.index(rank)
        hands[0][at], hands[3][at] = hands[3][at], hands[0][at]
    return played_out(set_up(" | ".join(map(" ".join, hands)), **setup))


def test_the_standard_rules():
    game = upcard.new_game("whist", seed=1)
    assert game.rules.values() == {
        "players": 4, "trumps": "turned", "honours": False, "target": 7, "deal_limit": None,
    }  # fmt: skip
    assert game.rules.teams == ((0, 2), (1, 3))
    assert len({card for seat in range(4) for card in game.view(seat).hand}) == 52
    assert game.view(0).hand_sizes == (13,) * 4


@pytest.mark.parametrize("dealer", range(4))
def test_the_dealers_last_card_is_turned_and_the_dealers_left_leads_anything(dealer):
    game = upcard.new_game("whist", seed=5, dealer=dealer)
    view = game.view(game.turn)
    assert view.turned == shuffled(game.rules.cards, 5, 0)[13 * dealer + 12]
    assert view.turned in game.view(dealer).hand and view.trumps == view.turned.suit
    assert (game.turn, view.phase, view.bids) == ((dealer + 1) % 4, "playing", ())
    assert game.legal_actions() == view.hand


def test_the_turned_card_is_of_any_rank():
    ranks = Counter(upcard.new_game("whist", seed=seed).view(0).turned.rank for seed in range(390))
    assert len(ranks) == 13 and max(ranks.values()) < 55


def test_everyone_knows_that_the_dealer_has_the_turned_card_until_it_is_played():
    game = after(set_up(suits("5H")), "2S 2C 2D 2H")
    assert game.view(0).known_hands()[3] == ("5H",) and "5H" not in game.view(0).unseen()
    view = game.apply("5H").view(0)
    assert (view.known_hands()[3], view.turned) == ((), "5H")


@pytest.mark.parametrize(
    ("deal", "options", "message"),
    [
        (suits("2S"), {}, "must be one of the dealer's"),
        (suits(None), {}, "needs 4 hands and then the turned card"),
        (suits("2H 3H"), {}, "has 2 cards, and should have 1"),
        (suits().replace("AS", "KS"), {}, "dealt more than once"),
        (suits().replace("AS", "JK"), {}, "not in this game's pack"),
        (suits(), {"trumps": "H"}, "and no turned card"),
    ],
)
def test_an_impossible_deal_is_refused(deal, options, message):
    with pytest.raises(upcard.SetupError, match=message):
        set_up(deal, **options)


def test_a_later_set_deal_turns_a_card_of_its_own_dealer():
    game = upcard.new_game("whist", dealer=3, deal_limit=2, deals=[suits(), suits("9S")])
    view = played_out(game).view(1)
    assert (view.dealer, view.turned, view.trumps, view.turn) == (0, "9S", "S", 1)
    with raises_saying(
        upcard.SetupError,
        msg("core-turned-not-dealers", where=msg("deal-title", word="deal", number=2), seat=0),
    ):
        upcard.new_game("whist", dealer=3, deals=[suits(), suits()])


def test_a_seat_follows_suit_if_it_can_and_the_highest_trump_or_card_led_wins():
    deal = suits().replace("AS", "##").replace("AC", "AS").replace("##", "AC")
    game = after(set_up(deal), "2S")
    assert game.legal_actions() == ("AS",)
    with raises_saying(upcard.IllegalAction, msg("core-must-follow", led="S")):
        game.apply("2C")
    game = after(game, "AS")
    assert len(game.legal_actions()) == 13
    assert after(game, "AD 2H").turn == 3
    no_trumps = set_up(deal.removesuffix(" | 2H"), trumps="none")
    assert after(no_trumps, "2S AS AD AH").turn == 1


def test_the_side_with_more_tricks_scores_one_for_each_over_six():
    *_, game = playout(upcard.new_game("whist", seed=2, deal_limit=20), random.Random(2))
    for result in game.results:
        ours = result.taken[0] + result.taken[2]
        assert len(result.tricks) == 13
        assert result.points == ((ours - 6, 0) if ours >= 7 else (0, 7 - ours)) * 2
    assert {1, 2, 3} <= {max(result.points) for result in game.results}


def test_the_first_side_to_the_target_wins():
    slam = played_out(set_up(suits()))
    assert (slam.scores, slam.winners, slam.turn) == ((0, 7, 0, 7), (1, 3), None)
    assert not played_out(set_up(suits(), target=8)).winners
    assert played_out(set_up(suits(), target=8, scores=(7, 1, 7, 1))).winners == (1, 3)


def test_a_fixed_number_of_deals_ignores_the_target_and_may_end_level():
    game = upcard.new_game("whist", dealer=3, deal_limit=2, deals=[suits(), suits("2S")])
    first = played_out(game)
    assert (first.scores, first.winners) == ((0, 7, 0, 7), ())
    assert played_out(first).winners == (0, 1, 2, 3)
    assert played_out(set_up(suits(), deal_limit=1, scores=(8, 0, 8, 0))).winners == (0, 2)


@pytest.mark.parametrize(
    ("trumps", "honours"),
    [("", (0, 4)), ("J", (0, 2)), ("AK", (0, 0)), ("KQJ", (2, 0)), ("AKQJ", (4, 0)), ("T9", (0, 4))],
)
def test_honours_are_four_for_all_and_two_for_three(trumps, honours):
    [plain], [result] = (deal_with(trumps, target=100, honours=on).results for on in (False, True))
    assert result.honours == honours * 2 and plain.honours == (0,) * 4
    assert [with_them - without for with_them, without in zip(result.points, plain.points, strict=True)] == [
        *honours * 2
    ]


def test_partners_honours_count_together():
    deal = suits().replace("AC", "##").replace("AH", "AC").replace("##", "AH")
    assert played_out(set_up(deal, target=100, honours=True)).results[0].honours == (0, 4, 0, 4)


def test_honours_count_after_tricks_so_a_side_that_goes_out_on_tricks_wins():
    [plain] = deal_with("AKQJ", target=100).results
    odd = plain.points[1]
    assert odd > 1
    game = deal_with("AKQJ", honours=True, target=10, scores=(8, 10 - odd) * 2)
    assert (game.scores, game.winners) == ((8, 10) * 2, (1, 3))
    game = deal_with("AKQJ", honours=True, target=10, scores=(8, 9 - odd) * 2)
    assert (game.scores, game.winners) == ((12, 9) * 2, (0, 2))


def test_a_side_that_began_one_short_of_game_scores_no_honours():
    assert deal_with("AKQJ", honours=True, target=20, scores=(19, 0) * 2).results[0].honours == (0,) * 4
    # Coming to one short by this deal's tricks is no bar, and nor is a target that has no effect.
    assert deal_with("", honours=True, target=8).scores == (0, 11) * 2
    assert deal_with("AKQJ", honours=True, deal_limit=1, scores=(6, 0) * 2).results[0].honours == (4, 0) * 2


def test_there_are_no_honours_without_trumps():
    assert (
        played_out(set_up(suits(None), trumps="none", honours=True, target=100)).results[0].honours
        == (0,) * 4
    )


def test_the_presets():
    english = upcard.new_game("english-whist").rules
    assert (english.target, english.honours, english.trumps) == (5, True, "turned")
    positions = list(playout(upcard.new_game("whist-drive", seed=1), random.Random(1)))
    assert [result.trumps for result in positions[-1].results] == ["H", "C", "D", "S", "NT"] * 2
    assert positions[-1].winners and {game.view(0).turned for game in positions} == {None}


def test_a_rotation_is_read_as_people_type_it():
    assert upcard.new_game("whist", trumps="spades, no trumps, ♥").rules.trumps == ("S", "NT", "H")


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ({"scores": (1, 0, 2, 0)}, "Partners share"),
        ({"scores": (7, 0, 7, 0)}, "already won"),
        ({"scores": (-1, 0, -1, 0)}, "below 0"),
        ({"players": 3}, "players can't be 3"),
    ],
)
def test_an_impossible_start_is_refused(setup, message):
    with pytest.raises(upcard.SetupError, match=message):
        upcard.new_game("whist", **setup)


def test_a_card_is_read_as_people_type_it_and_nothing_else_is():
    game = set_up(suits())
    assert {game.apply(typed) for typed in ("TS", "10s", "ten of spades", "♠10")} == {game.apply("TS")}
    with raises_saying(upcard.IllegalAction, msg("core-card-not-held", card="2H")):
        game.apply("2H")
    for call in ("pass", "3"):
        with pytest.raises(upcard.IllegalAction, match="It is time to play a card"):
            game.apply(call)


def test_an_outside_bot_is_told_the_turned_card_all_through_the_deal():
    told = position(after(set_up(suits()), "2S 2C 2D 2H").view(3))
    shared = {"game", "rules", "seat", "dealer", "deal_number", "scores", "phase", "hand", "bids", "plays"}
    assert told.keys() == shared | {"trumps", "legal", "turned"}
    assert (told["turned"], told["trumps"], told["bids"], told["phase"]) == ("2H", "H", (), "playing")
    assert position(set_up(suits(None), trumps="none").view(0))["turned"] is None
