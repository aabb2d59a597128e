import random

import pytest

import upcard
from tests.support import after, played_out, playout, raises_saying
from upcard.words import msg


def one_round(deal, preset="oh-hell", **options):
    hands = deal.split("|")
    players = options.get("players", 4)
    return upcard.new_game(
        preset, schedule=(len(hands[0].split()),), dealer=players - 1, deals=[deal], **options
    )


def schedule(preset, **options):
    return [cards for cards, _ in upcard.new_game(preset, **options).rules.rounds]


def trumps(preset, **options):
    return [trumps for _, trumps in upcard.new_game(preset, **options).rules.rounds]


def test_the_standard_game_is_nineteen_rounds_for_four():
    *_, game = playout(upcard.new_game("oh-hell", seed=1), random.Random(1))
    assert [result.cards for result in game.results] == [*range(10, 0, -1), *range(2, 11)]
    assert game.winners == tuple(seat for seat in range(4) if game.scores[seat] == max(game.scores))
    with raises_saying(upcard.IllegalAction, msg("core-game-over")):
        game.apply("0")


@pytest.mark.parametrize(
    ("cards", "bids", "barred"),
    [(10, "3 3 3", {1}), (3, "1 1 1", {0}), (3, "2 2 0", set()), (1, "0 0 0", {1})],
)
def test_the_hook(cards, bids, barred):
    game = after(upcard.new_game("oh-hell", schedule=(cards,), dealer=3), bids)
    assert game.turn == 3
    assert game.legal_actions() == tuple(str(bid) for bid in range(cards + 1) if bid not in barred)
    for bid in barred:
        with pytest.raises(upcard.IllegalAction, match=f"As dealer you can't bid {bid}"):
            game.apply(bid)


@pytest.mark.parametrize(
    ("options", "hooked"), [({"hook": False}, 0), ({"hook_from": 4}, 0), ({"hook_from": 3}, 1)]
)
def test_the_hook_may_be_off_or_wait_for_larger_hands(options, hooked):
    game = after(upcard.new_game("oh-hell", schedule=(3,), **options), "1 1 1")
    assert len(game.legal_actions()) == 4 - hooked


@pytest.mark.parametrize(("bid", "taken", "points"), [(3, 3, 13), (3, 4, 4), (0, 0, 10), (0, 2, 2)])
def test_the_standard_score(bid, taken, points):
    assert upcard.new_game("oh-hell").rules.points(bid, taken) == points


def test_the_highest_card_of_the_suit_led_wins_unless_trumped():
    assert after(one_round("JC | KD | 3C | 4C | 7S"), "0 0 0 0 JC KD 3C 4C").results[0].taken == (1, 0, 0, 0)
    assert after(one_round("JC | 2S | AC | 4C | 7S"), "0 0 0 0 JC 2S AC 4C").results[0].taken == (0, 1, 0, 0)


def test_a_player_must_follow_suit():
    game = after(one_round("KD 3C | 4C 5D | 9H TH | AS 2H | 7S"), "1 0 0 0 KD")
    assert game.legal_actions() == ("5D",)
    with raises_saying(upcard.IllegalAction, msg("core-must-follow", led="D")):
        game.apply("4C")
    with raises_saying(upcard.IllegalAction, msg("core-card-not-held", card="AS")):
        game.apply("AS")


def test_a_tie_shares_the_win():
    assert after(one_round("JC | KD | 3C | 4C | 7S"), "0 0 0 0 JC KD 3C 4C").winners == (1, 2, 3)


# Seat 0 bids two and takes both; seat 1 makes a zero; seat 2 is two off and seat 3 one.
@pytest.mark.parametrize(
    ("preset", "options", "turned", "scores"),
    [
        ("oh-hell", {}, "| 7S", (12, 10, 0, 0)),
        ("nomination-whist", {}, "", (12, 10, 0, 0)),
        ("kachuful", {}, "", (12, 10, 0, 0)),
        ("romanian-whist", {}, "| 7S", (7, 5, -2, -1)),
        ("plump", {}, "", (12, 5, 0, 0)),
        ("podrida", {}, "| 7S", (16, 10, -6, -3)),
        ("boerenbridge", {}, "| 7S", (7, 5, -2, -1)),
        ("oh-hell", {"bonus": 20}, "| 7S", (22, 20, 0, 0)),
        ("oh-hell", {"per_bid": 5}, "| 7S", (22, 10, 0, 0)),
        ("oh-hell", {"per_trick": 3}, "| 7S", (16, 10, 0, 0)),
        ("oh-hell", {"per_miss": 10}, "| 7S", (12, 10, -20, -10)),
        ("oh-hell", {"zero_score": 0}, "| 7S", (12, 0, 0, 0)),
        ("oh-hell", {"made_bid": "squared"}, "| 7S", (14, 10, 0, 0)),
        ("oh-hell", {"missed_bid": "rising"}, "| 7S", (12, 10, -15, -5)),
        ("oh-hell", {"missed_bid": "bonus-plus-bid"}, "| 7S", (12, 10, -12, -11)),
    ],
)
def test_a_worked_round(preset, options, turned, scores):
    game = one_round(f"AD KD | 7D 8D | 9D TD | JD QD {turned}", preset, **options)
    assert after(game, "2 0 2 1 AD 7D 9D JD KD 8D TD QD").scores == scores


@pytest.mark.parametrize(
    ("preset", "points"), [("nomination-whist", 2), ("kachuful", 0), ("romanian-whist", -1), ("podrida", -3)]
)
def test_a_trick_too_many(preset, points):
    assert upcard.new_game(preset).rules.points(bid=1, taken=2) == points


@pytest.mark.parametrize(
    ("preset", "options", "sizes"),
    [
        ("oh-hell", {"players": 6}, [*range(8, 0, -1), *range(2, 9)]),
        ("oh-hell", {"players": 7}, [*range(7, 0, -1), *range(2, 8)]),
        ("oh-hell", {"schedule": "down", "largest_hand": 3}, [3, 2, 1]),
        ("oh-hell", {"schedule": "up-down", "largest_hand": 3}, [1, 2, 3, 2, 1]),
        ("oh-hell", {"schedule": [13, 1, 5]}, [13, 1, 5]),
        ("kachuful", {}, list(range(1, 14))),
        ("kachuful", {"players": 2}, list(range(1, 14))),
        ("kachuful", {"players": 5}, list(range(1, 11))),
        ("romanian-whist", {"players": 3}, [1, 1, 1, *range(2, 8), 8, 8, 8, *range(7, 1, -1), 1, 1, 1]),
        ("plump", {}, [*range(10, 1, -1), 1, 1, 1, 1, *range(2, 11)]),
        ("podrida", {}, [*range(13, 0, -1), *range(2, 14)]),
        ("boerenbridge", {}, [*range(1, 9), 8, *range(8, 0, -1)]),
    ],
)
def test_schedules(preset, options, sizes):
    assert schedule(preset, **options) == sizes


def test_trumps_round_by_round():
    assert trumps("nomination-whist")[:6] == ["S", "H", "C", "D", "NT", "S"]
    assert trumps("kachuful")[:5] == ["S", "D", "C", "H", "S"]
    assert set(trumps("plump")) == {"NT"}
    assert set(trumps("oh-hell", trumps="hearts")) == {"H"}
    assert trumps("oh-hell", schedule=(1, 1, 1), no_trump_rounds=[2]) == ["turned", "NT", "turned"]
    assert trumps("boerenbridge") == ["turned"] * 8 + ["NT"] + ["turned"] * 8
    assert trumps("podrida") == ["NT", *["turned"] * 23, "NT"]
    assert trumps("romanian-whist") == ["turned"] * 10 + ["NT"] * 4 + ["turned"] * 10


@pytest.mark.parametrize(
    ("options", "taken"), [({"trumps": "H"}, (0, 1, 0, 0)), ({"trumps": "none"}, (1, 0, 0, 0))]
)
def test_fixed_trumps_or_none(options, taken):
    assert after(one_round("JC | 2H | AS | 4C", **options), "0 0 0 0 JC 2H AS 4C").results[0].taken == taken


def test_a_short_pack_has_the_top_eight_cards_a_player():
    pack = upcard.new_game("romanian-whist", players=3).rules.cards
    assert sorted(pack) == sorted(rank + suit for rank in "9TJQKA" for suit in "SCDH")


@pytest.mark.parametrize(
    ("first_lead", "leader"), [("dealers-left", 0), ("dealer", 3), ("highest-bidder", 1)]
)
def test_who_leads_first(first_lead, leader):
    assert after(upcard.new_game("oh-hell", dealer=3, first_lead=first_lead), "1 3 3 0").turn == leader


def test_must_trump():
    deal, actions = "KD 3C | 4C 2S | 9H TH | AS 2H | 7S", "1 0 0 0 KD"
    assert after(one_round(deal), actions).legal_actions() == ("2S", "4C")
    game = after(one_round(deal, must_trump=True), actions)
    with raises_saying(upcard.IllegalAction, msg("oh-hell-rules-must-play-trump", led="D")):
        game.apply("4C")
    assert played_out(game).scores == (0, 10, 1, 1)


def test_trumps_must_be_broken():
    game = after(one_round("KD 3S 4S | 2S 5S 4C | 9H TH JH | 2H 3H 4H | 7S", break_trumps=True), "1 1 0 0")
    with raises_saying(upcard.IllegalAction, msg("oh-hell-rules-not-broken")):
        game.apply("3S")
    assert after(game, "KD 2S 9H 2H").legal_actions() == ("5S", "4C")
    nothing_else = after(game, "KD 4C 9H 2H")
    assert nothing_else.legal_actions() == ("3S", "4S")
    assert after(nothing_else, "4S 5S TH 3H 2S JH 4H 3S").scores == (2, 11, 10, 10)


def test_bids_made_at_once_stay_hidden_until_all_have_bid():
    game = upcard.new_game("boerenbridge", seed=1, dealer=3)
    assert after(game, "1 0").view(2) == after(game, "0 1").view(2)
    assert after(game, "1 0").view(0).bids == ((0, "1"), (1, None))
    assert after(game, "1 0 0 0").view(2).bids == ((0, "1"), (1, "0"), (2, "0"), (3, "0"))


def test_the_card_on_your_forehead_is_the_one_you_cannot_see():
    game = one_round("JC | KD | 3C | 4C | 7S", forehead=True)
    view = game.view(0)
    assert (view.hand, view.shown) == ((), ((), ("KD",), ("3C",), ("4C",)))
    game = after(game, "1 0 0 1")
    refusals = set()
    for guess in ("JC", "AS"):
        with pytest.raises(upcard.IllegalAction) as refused:
            game.apply(guess)
        refusals.add(str(refused.value))
    assert len(refusals) == 1
    assert after(game, "blind blind blind blind").scores == (11, 10, 10, 0)
