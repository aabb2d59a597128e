"""The misère solver, against a plain search of every legal card."""

import random
from functools import cache

import numpy as np
import pytest

from tests.bots.batches import column
from tests.support import contracted, five_hundred
from upcard.bots.sim import replay
from upcard.bots.sim.bits import mask
from upcard.core.cards import SUITS, in_order, pack_of
from upcard.core.tricks import CardPlay, ranking
from upcard.games.five_hundred.expert.misere import solved
from upcard.games.five_hundred.expert.solver import LEFT, RIGHT, Solver


@cache
def caught(hands, leader):
    def search(play):
        if play.tricks:
            return play.turn == 0 or (bool(play.hands[0]) and caught(play.hands, play.turn))
        outcomes = (search(play.after(card)) for card in play.followers() or play.hands[play.turn])
        return all(outcomes) if play.turn == 0 else any(outcomes)

    return search(CardPlay.dealt(ranking(), hands, leader))


def ending(rng):
    """Four cards each, the bidder's mostly low."""
    cards = sorted(rng.sample(pack_of("456789"), 12), key=lambda card: int(card.rank) + 5 * rng.random())
    others = rng.sample(cards[4:], 8)
    return in_order(cards[:4]), in_order(others[:4]), in_order(others[4:])


def written(hands):
    holders = {card: str(seat) for seat, hand in enumerate(hands) for card in hand}
    return ["".join(holders[card] for card in in_order(holders) if card.suit == suit) for suit in SUITS]


def test_it_agrees_with_a_full_search():
    rng, solver = random.Random(0), Solver()
    endings = [(ending(rng), rng.choice([LEFT, RIGHT])) for _ in range(300)]
    truth = [caught(hands, int(leader)) for hands, leader in endings]
    assert 60 < sum(truth) < 240
    assert [solver.catches(written(hands), leader) for hands, leader in endings] == truth


def test_a_defender_discards_the_card_that_shields_the_bidder():
    assert Solver().catches(["01", "102", "2"], LEFT) is True
    assert Solver().catches(["012", "102"], LEFT) is False


@pytest.mark.parametrize(("joker_lead", "tricks"), [("no-suit", 1), ("last-trick", 0)])
def test_it_leads_a_joker_only_where_the_rules_allow(joker_lead, tricks):
    # The bidder is caught only if a lead of the joker lets the other defender throw the ace of spades.
    hands = ["6S 7S 8S", "5S 5C JK", "", "AS AC AD"]
    deals = replay.position(contracted(five_hundred(joker_lead=joker_lead), "open-misere").view(0))
    deals = deals.but(hands=column([mask(hand.split()) for hand in hands]), tricks=column(7), turn=column(1))
    with pytest.raises(StopIteration) as finished:
        next(solved(deals, np.array([True]), Solver()))
    assert finished.value.value.taken[0] == tricks
