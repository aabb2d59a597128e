"""How likely a move is, from a seat that plays as the network does and from one that only resembles it.

Reading everyone as if they were the network is worse than not reading them at all.
`benchmarks/reading.py` measures it.
"""

from typing import NamedTuple

import numpy as np

from upcard.bots.net import inference
from upcard.bots.net.encoder import Encoder
from upcard.bots.sim.arrays import Array, floats, low_bits, pick
from upcard.bots.sim.batch import BID


class PolicyNoise(NamedTuple):
    """How far a player's choices stray from the network's."""

    temperature: float
    """The network's logits are divided by this."""
    epsilon: float
    """The share of moves that are chosen uniformly at random."""


class Style(NamedTuple):
    """One kind of player, in the mixture that models an opponent."""

    share: float
    """The prior probability that a seat plays in this style."""
    bids: PolicyNoise
    cards: PolicyNoise
    near_miss: float
    """The chance of bidding a trick more or less than it meant to."""


LIKE_THE_NETWORK = Style(0.12, PolicyNoise(1, 0.02), PolicyNoise(1, 0.02), near_miss=0.04)


def neighbours(tricks: Array, strains: Array) -> Array:
    """Calls by calls: whether the two differ by one trick alone."""
    return floats((abs(tricks[:, None] - tricks) == 1) & (strains[:, None] == strains))


class OpponentModel(NamedTuple):
    styles: tuple[Style, ...]
    near_bids: Array = floats(np.zeros((0, 0)))
    """The result of `neighbours`, for as many of the game's first calls as are bids."""

    def chances(self, encoder: Encoder, actions: Array) -> Array:
        """Styles by deals: the chance of each deal's action."""
        batch, first_call, near = encoder.batch, 4 * encoder.RANKS, self.near_bids
        bidding = batch.phase == BID
        bids = (slice(first_call, first_call + len(near)), np.flatnonzero(bidding))
        logits, slot = inference.policy_logits(encoder), encoder.slot(actions)

        # Touching cards share a slot, and any of them might have been played.
        suit, rank = np.minimum(slot // encoder.RANKS, 3), slot % encoder.RANKS
        gaps_above = ~pick(encoder.touching, suit) & low_bits(rank)
        alike = np.where(slot < first_call, rank + 1 - np.frexp(gaps_above)[1], 1)
        legal = np.maximum(sum(map(np.bitwise_count, batch.legal())), 1)

        def under(style: Style) -> Array:
            temperature, epsilon = floats(np.where(bidding[:, None], style.bids, style.cards)).T
            meant = inference.softmax(logits / temperature)
            meant[bids] += style.near_miss / 2 * (near - np.diag(near.sum(axis=0))) @ meant[bids]
            return np.asarray((1 - epsilon) * pick(meant, slot) / alike + epsilon / legal)

        return np.array([under(style) for style in self.styles])
