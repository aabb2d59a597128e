"""A scripted player's card play, on a whole batch. It is meant to be unlike the learner's."""

import numpy as np

from upcard.bots.net.encoder import Encoder
from upcard.bots.sim.arrays import Array, column, floats, has_bit
from upcard.bots.sim.bits import NO_SUIT


def ranks(encoder: Encoder) -> Array:
    return floats(column(encoder.RANKS))


def planes(encoder: Encoder, cards: Array) -> Array:
    """The cards as zeros and ones, in an array of suits by ranks by deals."""
    return floats(has_bit(cards[:, None], column(encoder.RANKS)))


def is_trump(encoder: Encoder) -> Array:
    """Whether each suit is trumps, in the shape of `planes`."""
    return floats((column(4) == 0) & (encoder.batch.trump != NO_SUIT))[:, None]


def card_logits(
    encoder: Encoder, wants: Array | bool, ducks: Array | bool, draws_trumps: Array | bool
) -> Array:
    """Where it `wants` the trick it wins cheaply, and where it `ducks` it sheds its highest loser.

    Otherwise it plays low.
    """
    rank, trump, leading = ranks(encoder), is_trump(encoder), encoder.batch.played == 0
    wins, low = planes(encoder, encoder.winning), rank - 12 * trump
    lead = np.float32(24) * (rank == 0) + trump * draws_trumps * (28 - 2 * rank)
    win = low + np.where(leading, lead, 40 * wins)
    lose = np.where(leading, low, wins * (2 * rank - 80) - rank)
    return np.where(wants, win, np.where(ducks, lose, low)).reshape(4 * encoder.RANKS, -1)
