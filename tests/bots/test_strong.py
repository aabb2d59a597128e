"""`strong` is legal everywhere, fair, natural in its bidding, and free of the faults that players hate."""

import random
from collections import Counter

import numpy as np
import pytest

import upcard
from tests.bots.batches import fresh_deals
from tests.support import (
    EVERY_TABLE,
    after,
    contracted,
    five_hundred,
    playout,
    random_rules,
    with_hidden_cards_moved,
)
from upcard.bots.net import mind
from upcard.bots.sim import ladder
from upcard.bots.strong import covered
from upcard.core.tricks import ranking

STRONG = upcard.bot("strong")


def choice(game):
    return STRONG.choose(game.view(game.turn))


def oh_hell(deal, actions=""):
    cards = len(deal.partition("|")[0].split())
    return after(upcard.new_game("oh-hell", schedule=(cards,) * 9, dealer=3, deals=[deal]), actions)


@pytest.mark.parametrize("seed", range(30))
def test_it_plays_legally_under_any_rules_and_after_any_moves(seed):
    name, options = random_rules(seed)
    for game in playout(upcard.new_game(name, seed=seed, **options), random.Random(seed), deals=1):
        if game.turn is not None:
            assert choice(game) in game.legal_actions()


@pytest.mark.parametrize(("preset", "players"), EVERY_TABLE)
def test_moving_cards_it_cannot_see_never_changes_its_choice(preset, players):
    rng, compared = random.Random(players), 0
    for step, game in enumerate(playout(upcard.new_game(preset, seed=3, players=players), rng, deals=2)):
        other = game.turn is not None and step % 7 == 0 and with_hidden_cards_moved(game, game.turn, rng)
        if other:
            assert choice(other) == choice(game)
            compared += 1
    assert compared


@pytest.mark.parametrize(("preset", "players"), EVERY_TABLE)
def test_a_network_plays_every_preset(preset, players):
    assert covered(upcard.new_game(preset, players=players).view(0))


@pytest.mark.parametrize("options", [{"forehead": True, "schedule": (1,)}, {"per_trick": 50}])
def test_casual_plays_where_no_network_was_trained(options):
    game = upcard.new_game("oh-hell", seed=1, **options)
    assert not covered(game.view(game.turn))
    assert choice(game) == upcard.bot("casual").choose(game.view(game.turn))


def test_a_suit_bid_shows_that_suit():
    for seed in range(150):
        game = upcard.new_game("five-hundred", seed=seed)
        while game.deal.phase == "bidding" and not game.results:
            view = game.view(game.turn)
            bid = STRONG.choose(view)
            if bid[-1] in "SCDH":
                supports = any(seat == (view.seat + 2) % 4 and a[-1] == bid[-1] for seat, a in view.bids)
                assert len(ranking(bid[-1], True).of_suit(view.hand, bid[-1])) >= (2 if supports else 3)
            game = game.apply(bid)


def test_in_whole_games_no_odd_contract_crowds_out_the_rest():
    deals, contracts, dice = fresh_deals("five-hundred", 600), Counter(), np.random.default_rng(1)
    while len(deals):
        while not deals.done.all():
            deals = deals.step(mind.best_actions(deals))
        contracts.update(ladder.CALLS[bid] for bid in deals.bid)
        last = deals.take(np.flatnonzero(~deals.winners().any(axis=0)))
        table = {"dealer": (last.dealer + 1) % 4, "scores": last.scores + last.points()}
        deals = last.deal(last.rules, dice.random((63, len(last))), deals_left=last.deals_left, **table)
    for kind in (["6NT"], ["misere", "open-misere"], ["pass"]):
        assert sum(contracts[bid] for bid in kind) <= 0.15 * contracts.total()


def test_hooked_off_one_it_bids_up_with_the_top_trump():
    game = oh_hell("KD 3C 2D | 4C 5C 8D | 9H TH 3D | AS KH 9C | 7S", "1 0 1")
    assert choice(game) == "2"


def test_needing_every_trick_it_leads_a_high_trump():
    assert choice(oh_hell("KS QS 4S | 4C 5C 8D | 9H TH 3D | 2S KH 9C | 7S", "3 0 0 1")) == "KS"


def test_needing_one_trick_it_saves_the_top_trump_and_sheds_a_danger():
    assert choice(oh_hell("KD 3C 2D | AS AH 4C | 9H TH 3D | 2S KH 9C | 7S", "1 1 0 0 KD")) == "AH"


def test_it_leaves_a_misere_bidder_winning():
    assert choice(contracted(five_hundred("9H", "AH 8H 4H -H"), "misere").apply("9H")) in ("8H", "4H")
    assert choice(contracted(five_hundred("9H", "JK -H"), "misere").apply("9H")) != "JK"


def test_in_misere_it_buries_the_joker():
    game = after(
        five_hundred("5S 6S 5C 6C 4D 5D 6D 4H 5H 6H", kitty="JK 7S 7C"), "open-misere pass pass pass"
    )
    for _ in range(3):
        game = game.apply(choice(game))
    assert "JK" in game.view(0).buried


def test_it_draws_trumps_from_the_top():
    game = contracted(five_hundred("JH JD AH 5H 4H AS 6S AC 5C 6C"), "7H")
    assert choice(game) not in ("5H", "4H")


def test_it_does_not_trump_a_partners_ace():
    game = contracted(five_hundred("AS", "5S", "4H 5H 5C -S"), "7H")
    assert choice(after(game, "AS 5S"))[-1] != "H"


def test_it_leaves_a_partners_winning_bid_alone():
    game = five_hundred("", "", "JK JH JD AH KH QH TH 9H 8H 7H", scores=(400, 0, 400, 0))
    assert choice(after(game, "7S pass")) == "pass"


def test_it_fights_a_bid_that_would_win_the_game():
    hands = ("", "", "", "KH TH 9H 7H 9S TS KC 9C QD 8D")
    assert choice(after(five_hundred(*hands, scores=(400, 0, 400, 0)), "7S pass pass")) != "pass"
    assert choice(after(five_hundred(*hands), "7S pass pass")) == "pass"


def test_the_joker_alone_is_no_reason_to_bid_no_trumps():
    assert "NT" not in choice(five_hundred("JK 9S 7S 8C 6C TD 7D 5D 9H 6H"))
