"""How likely a move is, from a seat that plays as the network does and from one that only resembles it."""

from typing import NamedTuple

import numpy as np

from upcard.bots.net import mind
from upcard.bots.net.sight import Sight
from upcard.bots.sim import ladder
from upcard.bots.sim.arrays import Array, floats, pick
from upcard.bots.sim.batch import BID, Batch
from upcard.bots.sim.five_hundred import FiveHundred


class Blur(NamedTuple):
    temperature: float
    """Divides the network's logits."""
    whim: float
    """The share of moves that may be anything at all."""


class Manner(NamedTuple):
    share: float
    """Of seats, before any move is seen."""
    bids: Blur
    cards: Blur
    near_miss: float
    """The chance of bidding a trick more or less than it meant to."""


# The network's own manner, and everyone else's. Reading others as if they were the network is worse than
# not reading them at all: in Oh Hell their cards differ from its, and in Five Hundred their bids.
# `benchmarks/reading.py` measures it.
_ALIKE = Manner(0.12, Blur(1, 0.02), Blur(1, 0.02), 0.04)
OH_HELL = (_ALIKE, Manner(0.88, Blur(3, 0.04), Blur(6, 0.3), 0.1))
FIVE_HUNDRED = (_ALIKE, Manner(0.88, Blur(8, 0.1), Blur(2, 0.15), 0.2))


def of(batch: Batch) -> tuple[Manner, ...]:
    return FIVE_HUNDRED if isinstance(batch, FiveHundred) else OH_HELL


def _neighbours(batch: Batch) -> Array:
    """Calls by calls: which differ by one trick alone."""
    tricks, kind = np.arange(14), np.zeros(14)
    if isinstance(batch, FiveHundred):
        tricks, kind = ladder.TRICKS - 2 * (ladder.VALUE == 0), ladder.SUIT
        tricks[ladder.OPEN_MISERE] = 1
    return floats((abs(tricks[:, None] - tricks) == 1) & (kind[:, None] == kind))


def chances(sight: Sight, actions: Array) -> Array:
    """Manners by deals: the chance of each deal's action."""
    batch, first_call = sight.batch, 4 * sight.RANKS
    bidding, near = batch.phase == BID, _neighbours(batch)
    calls = (slice(first_call, first_call + len(near)), np.flatnonzero(bidding))
    logits, slot = mind.preferences(sight), sight.slot(actions)
    # Touching cards share a slot, and any of them might have been played.
    lane, rank = np.minimum(slot // sight.RANKS, 3), slot % sight.RANKS
    gaps_above = ~pick(sight.open_ranks, lane) & (1 << rank) - 1
    touching = np.where(slot < first_call, rank + 1 - np.frexp(gaps_above)[1], 1)
    legal = np.maximum(sum(map(np.bitwise_count, batch.legal())), 1)

    def under(manner: Manner) -> Array:
        temperature, whim = floats(np.where(bidding[:, None], manner.bids, manner.cards)).T
        meant = mind.softmax(logits / temperature)
        meant[calls] += manner.near_miss / 2 * (near - np.diag(near.sum(axis=0))) @ meant[calls]
        return np.asarray((1 - whim) * pick(meant, slot) / touching + whim / legal)

    return np.array([under(manner) for manner in of(batch)])
