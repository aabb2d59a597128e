"""What a defender looks for in an open misère's hand: the suits in which the bidder can be underplayed."""

import numpy as np

from upcard.bots.net.suits import CanonicalSuits
from upcard.bots.sim.arrays import Array, bit_at, packed

ROUNDS = 4
_WIDTH = 13
_HOLDINGS = np.arange(1 << _WIDTH, dtype=np.int16)[:, None]

_FROM_LOWEST = bit_at(_HOLDINGS, np.arange(_WIDTH, dtype=np.int16)[::-1])
_SO_FAR = _FROM_LOWEST.cumsum(axis=1, dtype=np.int8)
# For each holding, how many live cards lie below its lowest, its second lowest and so on; `_WIDTH` for none.
_HEIGHTS = np.stack([(nth >= _SO_FAR).sum(axis=1, dtype=np.int8) for nth in range(ROUNDS)])


def undercuts(suits: CanonicalSuits, cards: Array, shown: Array) -> Array:
    """By suit, bit n is set where these cards get under the open hand on the suit's n-th round."""
    ours, theirs = (_HEIGHTS[:, suits.from_bottom(ranks, _WIDTH)] for ranks in (cards, shown))
    rounds = np.arange(ROUNDS, dtype=np.int64)[:, None, None]
    gets_under = (ours < theirs) & (theirs < _WIDTH)
    return packed(gets_under, rounds)
