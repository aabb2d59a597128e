"""Shuffling and dealing a batch."""

from typing import TypeVar

import numpy as np

from upcard.bots.sim.arrays import Array, bit_at, column, floats, ints, pick
from upcard.bots.sim.batch import Batch
from upcard.bots.sim.rules import SimRules

CARD_NUMBERS = 63

_Deals = TypeVar("_Deals", bound=Batch)


def deal(kind: type[_Deals], rules: SimRules, noise: Array, dealer: Array, scores: Array) -> _Deals:
    """New deals. `noise` is `CARD_NUMBERS` rows of uniform numbers below 1, and `scores` is by seat."""
    in_pack = bit_at(rules.pack, column(CARD_NUMBERS))
    order = ints(np.argsort(noise - 2 * floats(in_pack), axis=0))
    cards = (np.int64(1) << order) & rules.pack
    # Row n holds the top n cards, so any run of them is the difference of two rows.
    tops = np.concatenate([np.zeros_like(cards[:1]), cards.cumsum(0)])
    size = rules.size + np.zeros_like(dealer)
    cuts = pick(tops, np.minimum(column(len(scores) + 1), rules.players) * size)
    start = np.where(rules.turns_dealers_card, (dealer + 1) * size - rules.extra, rules.players * size)
    extra = pick(tops, start + rules.extra) - pick(tops, start)
    return kind.begin(rules, cuts[1:] - cuts[:-1], extra, dealer, scores)
