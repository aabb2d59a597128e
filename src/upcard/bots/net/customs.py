"""The customs that several games share: for an encoder's `choices` and its `penalty`.

`partners` and `rivals` mark places, which are seats counted from the one to act.
"""

import numpy as np

from upcard.bots.net.encoder import Encoder
from upcard.bots.sim.arrays import Array, bit_count, column, has_bit, low_bits, lowest_bit, pick
from upcard.bots.sim.batch import LED, PLAY, VOID


def preferring(cards: Array, wanted: Array) -> Array:
    """Only the wanted cards, in each deal that has some. Both are a word for each canonical suit."""
    kept = cards & wanted
    return np.where(kept.any(axis=0), kept, cards)


def masters(encoder: Encoder) -> Array:
    """The seat's cards that no unseen card of their suit beats."""
    return encoder.mine & (lowest_bit(encoder.unseen) - 1)


def is_one_of(encoder: Encoder, slots: Array, cards: Array) -> Array:
    """Whether each slot is among these cards, which are a word for each canonical suit."""
    suit, rank = np.divmod(slots, encoder.RANKS)
    return (suit < 4) & has_bit(pick(cards, np.minimum(suit, 3)), rank)


def is_master(encoder: Encoder, slots: Array) -> Array:
    """Whether each slot is a card that no unseen card of its suit beats."""
    suit, rank = np.divmod(slots, encoder.RANKS)
    return (suit < 4) & ((pick(encoder.unseen, np.minimum(suit, 3)) & low_bits(rank)) == 0)


def leads_from(encoder: Encoder, slots: Array, suits: Array) -> Array:
    """Whether each slot is a lead from one of the canonical suits that `suits` marks."""
    leading = (encoder.batch.phase == PLAY) & (encoder.batch.played == 0)
    return leading & (suits & (column(4) == slots // encoder.RANKS)).any(axis=0)


def marked(encoder: Encoder, places: Array, mark: int) -> Array:
    """By canonical suit, whether a seat at any of these places has the mark."""
    marks = encoder.suits.by_suit(encoder.by_place(encoder.batch.marks) * places)
    return ((marks & mark) != 0).any(axis=0)


def partner_has_the_trick(encoder: Encoder, partners: Array, rivals: Array) -> Array:
    """Whether a partner's card is safe: no rival can beat it, or only by a ruff that is unlikely."""
    batch = encoder.batch
    present = encoder.places_of(~batch.out)
    to_come = rivals & present & (present.cumsum(axis=0) <= present.sum(axis=0) - batch.played)
    led, threats = encoder.suits.order == batch.led, (encoder.unseen & encoder.winning) != 0
    will_follow = ~marked(encoder, to_come, VOID) & (bit_count(encoder.unseen) >= 2)
    safe = ~to_come.any(axis=0) | ~threats.any(axis=0) | (led & ~threats & will_follow).any(axis=0)
    return safe & (batch.played > 0) & (partners & (encoder.seat_at == batch.winner)).any(axis=0)


def owed_suits(encoder: Encoder, partners: Array, rivals: Array) -> Array:
    """By canonical suit, whether a partner opened it and it has yet to be returned."""
    owed = marked(encoder, partners, LED) & (encoder.mine != 0) & ~marked(encoder, rivals, LED | VOID)
    return owed & ~marked(encoder, encoder.batch.seats == 0, LED)


def neglects_partners_suit(encoder: Encoder, slots: Array, partners: Array, rivals: Array) -> Array:
    """Whether each slot leads another suit while one is owed, and is not a winner."""
    owed = owed_suits(encoder, partners, rivals)
    return owed.any(axis=0) & leads_from(encoder, slots, ~owed) & ~is_master(encoder, slots)
