"""The cards as a player thinks of them: "the second-best heart still out", not "the jack of hearts".

Suits become four lanes: trumps, the suit led, then the player's longest. In a lane, bit k is the
k-th highest card still live. So positions that play alike look alike.
"""

import numpy as np

from upcard.bots.sim.arrays import Array, bit_count, column, ints, pick
from upcard.bots.sim.batch import Batch
from upcard.bots.sim.bits import BOWER_TRUMPS, JACK, JOKER, JOKER_BIT, LANE, TRUMP

_BYTE = np.arange(256, dtype=np.int64)
_SET = _BYTE[:, None] >> np.arange(8, dtype=np.int64) & 1
# For a byte of live cards: another byte's bits with the dead places closed up; and its n-th live place.
_SQUEEZE = ((_SET << (_SET.cumsum(axis=1) - _SET)) @ _SET.T).astype(np.uint8).ravel()
_NTH = np.argsort(-_SET, axis=1, kind="stable").astype(np.int64).ravel()


class Lanes:
    """The lanes of the seat to act in each deal.

    `live` is every card whose place in its suit still matters. `favour` adds to each suit's length
    when they are put in order. `bowers` says whether the game has any.
    """

    def __init__(
        self, batch: Batch, hand: Array, live: Array, *, favour: Array | int = 0, bowers: bool = False
    ) -> None:
        trump = TRUMP[batch.ranking]
        self._plain: Array | int = ~JOKER_BIT
        self._tops = None
        if bowers:
            self._headed = (batch.ranking >= BOWER_TRUMPS) & (trump < 4)
            right = 16 * (trump & 3) + JACK
            self._tops = np.array([right * 0 + JOKER, right, right ^ 16])
            self._plain = ~((ints(self._headed) << self._tops).sum(0) | JOKER_BIT)

        suits = column(4)
        held = (hand & self._plain) >> 16 * suits & LANE
        still_live = bit_count((live & self._plain) >> 16 * suits & LANE)
        key = ((suits == trump) * 64 + (suits == batch.led) * 32 + bit_count(held) + favour) << 23
        key = key + ((LANE - (held & -held)) << 7) + (still_live << 2)
        keys = list(key + (3 - suits))
        for i, j in ((0, 1), (2, 3), (0, 2), (1, 3), (1, 2)):  # A sorting network, largest first.
            keys[i], keys[j] = np.maximum(keys[i], keys[j]), np.minimum(keys[i], keys[j])
        self.suits = 3 - (np.array(keys) & 3)
        self._shifts = 16 * self.suits

        self._live = self.by_suit(live & self._plain)
        self._low, self._high = (self._live & 255) << 8, self._live & 0xFF00
        self._low_count = bit_count(self._low)
        self.lengths = bit_count(self._live)
        if self._tops is not None:
            self._live_tops = self._heads(live)
            self._top_count = bit_count(self._live_tops)
            self.lengths[0] += self._top_count

    def by_suit(self, words: Array) -> Array:
        """Each suit's 16 bits, in the order of the lanes. Adds an axis before the deals'."""
        return words[..., None, :] >> self._shifts & LANE

    def _heads(self, cards: Array) -> Array:
        assert self._tops is not None
        heads: Array = ((cards[..., None, :] >> self._tops & 1) << column(3)).sum(-2)
        return heads * self._headed

    def _squeeze(self, index: Array) -> Array:
        return ints(_SQUEEZE[index])

    def ranks(self, cards: Array) -> Array:
        """Masks of cards as lanes. A joker that is no trump is in none."""
        words = self.by_suit(cards)
        high = self._squeeze(self._high | words >> 8)
        ranks = self._squeeze(self._low | words & 255) | high << self._low_count
        if self._tops is not None:
            heads = self._squeeze(self._live_tops << 8 | self._heads(cards))
            ranks[..., 0, :] = ranks[..., 0, :] << self._top_count | heads
        return ranks

    def card(self, lane: Array, rank: Array) -> Array:
        """The number of the card at this place."""
        plain = rank if self._tops is None else rank - self._top_count * (lane == 0)
        live, low_count = pick(self._live, lane), pick(self._low_count, lane)
        low = _NTH[(live & 255) * 8 + (plain & 7)]
        high = _NTH[(live >> 8) * 8 + (plain - low_count & 7)] + 8
        card = pick(self._shifts, lane) + np.where(plain < low_count, low, high)
        if self._tops is None:
            return card
        head = np.minimum(_NTH[self._live_tops * 8 + (rank & 7)], 2)
        return np.where(plain < 0, pick(self._tops, head), card)

    def from_bottom(self, ranks: Array, width: int) -> Array:
        """The same lanes lined up by their lowest cards, which are the ones that lose tricks."""
        return ranks << width >> self.lengths
