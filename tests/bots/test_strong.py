"""`strong` gives way where it wasn't trained, and bids naturally."""

from collections import Counter

import numpy as np
import pytest

import upcard
from tests.bots.batches import fresh_deals, played
from tests.support import after
from upcard.bots.net import inference
from upcard.bots.sim import dealing
from upcard.catalog import STANDARD
from upcard.games.five_hundred.sim import ladder

STRONG = upcard.bot("strong")


def choice(game):
    return STRONG.choose(game.view(game.turn))


@pytest.mark.parametrize("options", [{"forehead": True, "schedule": (1,)}, {"per_trick": 50}])
def test_casual_plays_where_no_network_was_trained(options):
    game = upcard.new_game("oh-hell", seed=1, **options)
    assert not inference.covered(game.view(game.turn))
    assert choice(game) == upcard.bot("casual").choose(game.view(game.turn))


@pytest.mark.parametrize(
    ("options", "bids"),
    [
        ({"made_bid": "squared", "missed_bid": "rising"}, True),
        ({"missed_bid": "bonus-plus-bid"}, True),
        ({"going_over": 5}, False),
        ({"made_bid": "squared", "bonus": 0}, False),
        ({"missed_bid": "bonus-plus-bid", "bonus": 0}, False),
    ],
)
def test_where_the_score_rewards_leaning_casual_bids_and_the_network_plays(options, bids):
    game = upcard.new_game("oh-hell", seed=1, **options)
    assert inference.covered(game.view(game.turn)) == bids
    game = after(game, "2 2 2 2")
    assert inference.covered(game.view(game.turn))


def test_in_whole_games_no_odd_contract_crowds_out_the_rest():
    deals, contracts, dice = fresh_deals(STANDARD["five-hundred"], 400), Counter(), np.random.default_rng(1)
    while len(deals):
        deals = played(deals)
        contracts.update(ladder.CALLS[bid] for bid in deals.bid)
        last = deals.take(np.flatnonzero(~deals.winners().any(axis=0)))
        table = {"dealer": (last.dealer + 1) % 4, "scores": last.scores + last.points()}
        deals = dealing.deal(type(last), last.rules, dice.random((63, len(last))), **table)
    for kind in (["6NT"], ["misere", "open-misere"], ["pass"]):
        assert sum(contracts[bid] for bid in kind) <= 0.15 * contracts.total()
