"""The network's slots for calls. A call that names a suit takes its slot from the canonical order."""

import numpy as np

from upcard.bots.sim.arrays import Array, column, pick
from upcard.bots.sim.batch import FIRST_CALL
from upcard.bots.sim.bits import JOKER_NUMBER
from upcard.games.five_hundred.sim import ladder
from upcard.games.five_hundred.sim.ladder import GIVE_JOKER, LEAD_JOKER, MISERE

PLAIN_JOKER = len(ladder.CALLS)
"""This slot follows the calls. It stands for playing the joker, when that is in no suit."""
FIRST_BID = ladder.CALLS.index("6S")

_EVERY_LEVEL = sum(1 << (5 * level) for level in range(5))
"""Multiplying a set of bids of six by this gives the same strains at every level."""
_SIX_IN_SUIT = ladder.CALLS.index("6H")
"""The bid of six in any suit is this, less the suit's number."""
_SUIT_BIDS = (0b1111 << FIRST_BID) * _EVERY_LEVEL
_JOKER_CALLS = 0b1111_1111 << LEAD_JOKER
_JOKER_CALLS_OF_ONE_SUIT = (1 << LEAD_JOKER) | (1 << GIVE_JOKER)


def _fours() -> Array:
    """Calls that name a suit come in fours, and each is `first + stride * suit`.

    The rows are a call's place in its four, its `first` and its `stride`.
    """
    table = [(0, call, 0) for call in range(PLAIN_JOKER + 1)]
    for start in range(FIRST_BID, MISERE, 5):  # The ladder runs against the suits' numbers.
        table[start : start + 4] = [(place, start + 3, -1) for place in range(4)]
    for start in (LEAD_JOKER, GIVE_JOKER):
        table[start : start + 4] = [(place, start, 1) for place in range(4)]
    return np.array(table, dtype=np.int64).T.copy()


_FOURS = _fours()


def bids_in_order(calls: Array, order: Array) -> Array:
    """The same calls, with the suits of each level's bids in the canonical order."""
    by_suit = (calls >> (_SIX_IN_SUIT - order)) & _EVERY_LEVEL
    in_order = (by_suit << (FIRST_BID + column(4))).sum(0)
    return (calls & ~_SUIT_BIDS) | in_order


def joker_calls_in_order(calls: Array, order: Array) -> Array:
    by_suit = (calls >> order) & _JOKER_CALLS_OF_ONE_SUIT
    in_order = (by_suit << column(4)).sum(0)
    return (calls & ~_JOKER_CALLS) | in_order


def action_of(call: Array, order: Array) -> Array:
    place, first, stride = _FOURS[:, np.maximum(call, 0)]
    return np.where(call == PLAIN_JOKER, JOKER_NUMBER, FIRST_CALL + first + stride * pick(order, place))


def call_of(action: Array, order: Array) -> Array:
    call = action - FIRST_CALL
    place, first, stride = _FOURS[:, np.maximum(call, 0)]
    canonical = ((order == (call - first) * stride) * column(4)).sum(0)
    return np.where(call < 0, PLAIN_JOKER, np.where(stride == 0, call, call - place + canonical))
