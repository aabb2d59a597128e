"""The cards as a player thinks of them: "the second-best heart still out", not "the jack of hearts".

The suits are put in a canonical order: trumps, the suit led, then the player's longest. Within each, a
card's rank is its place among the cards still live, from 0. So positions that play alike look alike.
"""

import numpy as np

from upcard.bots.sim.arrays import Array, bit_at, bit_count, column, ints, lowest_bit, pick, some
from upcard.bots.sim.batch import Batch
from upcard.bots.sim.bits import JOKER_BIT, SUIT_BITS, SUIT_WIDTH, suit_bits
from upcard.bots.sim.rankings import MOST_TOPS

# A suit's 16 bits are looked up a byte at a time, which keeps the tables small.
_BYTE = 8
_LOW_BYTE = 0x00FF
_HIGH_BYTE = 0xFF00
_SET = bit_at(column(256), column(_BYTE).T)  # [byte, bit]
# By [live, cards], this is the cards' bits with those that aren't live taken out, as by the instruction PEXT.
_COMPRESS = ((_SET << (_SET.cumsum(axis=1) - _SET)) @ _SET.T).astype(np.uint8).ravel()
# By [live, n], this is the bit of the n-th live card.
_NTH = np.argsort(-_SET, axis=1, kind="stable").astype(np.int64).ravel()

# A suit's sorting key packs these fields, from the one that decides first. Its last two bits are the suit.
_IS_TRUMP = 1 << 29
_IS_LED = 1 << 28
_LENGTH = 1 << 23
_BEST_HELD = 1 << 7
_STILL_LIVE = 1 << 2
_SORTING_NETWORK = ((0, 1), (2, 3), (0, 2), (1, 3), (1, 2))


def _nth(live: Array, n: Array) -> Array:
    return _NTH[live * _BYTE + (n & (_BYTE - 1))]


class CanonicalSuits:
    """The suits of the seat to act in each deal. `order` holds the real suit at each of the four places.

    `live` is every card whose place in its suit still matters. `favour` adds to each suit's length
    when they are put in order.
    """

    def __init__(self, batch: Batch, hand: Array, live: Array, *, favour: Array | int = 0) -> None:
        trump, tops = batch.trump, batch.RANKINGS.top_cards[batch.ranking]
        plain = ~(tops | JOKER_BIT)
        # The trumps above the ace, such as jokers and bowers, lie apart from the rest of their suit.
        self._tops = batch.RANKINGS.tops.take(batch.ranking, axis=1) if some(tops) else None

        suits = column(4)
        held = suit_bits(hand & plain, suits)
        still_live = bit_count(suit_bits(live & plain, suits))
        keys = list(
            (suits == trump) * _IS_TRUMP
            + (suits == batch.led) * _IS_LED
            + (bit_count(held) + favour) * _LENGTH
            + (SUIT_BITS - lowest_bit(held)) * _BEST_HELD
            + still_live * _STILL_LIVE
            + (3 - suits)
        )
        for i, j in _SORTING_NETWORK:
            keys[i], keys[j] = np.maximum(keys[i], keys[j]), np.minimum(keys[i], keys[j])
        self.order = 3 - (np.array(keys) & 3)

        self._shifts = SUIT_WIDTH * self.order
        self._live = self.by_suit(live & plain)
        self._low, self._high = (self._live & _LOW_BYTE) << _BYTE, self._live & _HIGH_BYTE
        self._low_count = bit_count(self._low)
        self.lengths = bit_count(self._live)
        if self._tops is not None:
            self._live_tops = self._tops_in(live)
            self._top_count = bit_count(self._live_tops)
            self.lengths[0] += self._top_count

    def by_suit(self, words: Array) -> Array:
        """Each suit's 16 bits, in the canonical order. Adds an axis before the deals'."""
        return (words[..., None, :] >> self._shifts) & SUIT_BITS

    def _tops_in(self, cards: Array) -> Array:
        assert self._tops is not None
        return (bit_at(cards[..., None, :], self._tops) << column(MOST_TOPS)).sum(-2)

    def ranks(self, cards: Array) -> Array:
        """The cards as a word for each suit, with a bit for each rank. A suitless joker is in none."""
        words = self.by_suit(cards)
        low = ints(_COMPRESS[self._low | (words & _LOW_BYTE)])
        high = ints(_COMPRESS[self._high | (words >> _BYTE)])
        ranks = low | (high << self._low_count)
        if self._tops is not None:
            tops = ints(_COMPRESS[(self._live_tops << _BYTE) | self._tops_in(cards)])
            ranks[..., 0, :] = (ranks[..., 0, :] << self._top_count) | tops
        return ranks

    def card(self, suit: Array, rank: Array) -> Array:
        """The number of the card of this canonical suit and rank."""
        plain = rank if self._tops is None else rank - self._top_count * (suit == 0)
        live, low_count = pick(self._live, suit), pick(self._low_count, suit)
        low, high = _nth(live & _LOW_BYTE, plain), _BYTE + _nth(live >> _BYTE, plain - low_count)
        card = pick(self._shifts, suit) + np.where(plain < low_count, low, high)
        if self._tops is None:
            return card
        top = pick(self._tops, np.minimum(_nth(self._live_tops, rank), MOST_TOPS - 1))
        return np.where(plain < 0, top, card)

    def from_bottom(self, ranks: Array, width: int) -> Array:
        """The same words lined up by their lowest cards, which are the ones that lose tricks."""
        raised = ranks << width
        return raised >> self.lengths
