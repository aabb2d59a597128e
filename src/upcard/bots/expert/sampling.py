"""Random draws of cards and of worlds, for many worlds at once."""

from hashlib import sha256

import numpy as np
from numpy.random import Generator

from upcard.bots.seeding import bids_text, plays_text
from upcard.bots.sim.arrays import Array, bit_at, column
from upcard.bots.sim.dealing import CARD_NUMBERS
from upcard.core.view import View


def rng_for(seed: int, view: View) -> Generator:
    """A random number generator that depends only on the seed and the view."""
    position = f"{seed:x} {view.seat} {view.deal_number} {view.hand} {bids_text(view)} {plays_text(view)}"
    return np.random.default_rng(int.from_bytes(sha256(position.encode()).digest()[:16]))


def draw(rng: Generator, cards: Array, chances: Array, size: int) -> tuple[Array, Array]:
    """A hand for each world, by conditional Poisson sampling: each card has its chance, and `size` come.

    `chances` is cards by worlds. It also returns the probability of that size, which is 0 if no hand fits.
    """
    worlds = chances.shape[1]
    # tails[i, k + 1] is the chance that exactly k of the cards from the i-th on come.
    tails = np.zeros((len(cards) + 1, size + 2, worlds))
    tails[-1, 1] = 1
    misses = 1 - chances
    for i in reversed(range(len(cards))):
        tails[i, 1:] = misses[i] * tails[i + 1, 1:] + chances[i] * tails[i + 1, :-1]
    flat, uniforms = tails.reshape(len(tails), -1), rng.random(chances.shape)
    wanted = (size + 1) * worlds + np.arange(worlds, dtype=np.int64)
    taken = np.empty(chances.shape, dtype=np.int64)
    for i in range(len(cards)):
        taken[i] = uniforms[i] * flat[i][wanted] < chances[i] * flat[i + 1][wanted - worlds]
        wanted -= taken[i] * worlds
    return (taken << cards[:, None]).sum(axis=0), tails[0, -1]


def any_card(rng: Generator, hands: Array) -> Array:
    """The number of one card from each hand, all equally likely."""
    held = bit_at(hands, column(CARD_NUMBERS))
    return np.asarray((held * (1 + rng.random(held.shape, dtype=np.float32))).argmax(axis=0), dtype=np.int64)


def pick_rows(rng: Generator, weights: Array) -> Array:
    """A row for each column, in proportion to the weights."""
    running = weights.cumsum(axis=0)
    rows: Array = (running > rng.random(weights.shape[1]) * running[-1]).argmax(axis=0)
    return rows.astype(np.int64)


def resample(rng: Generator, weights: Array, count: int) -> Array:
    """`count` indices in proportion to the weights, by systematic resampling."""
    possible = np.flatnonzero(weights)
    running = weights[possible].cumsum()
    marks = (rng.random() + np.arange(count, dtype=np.int64)) / count * running[-1]
    return np.asarray(possible[np.searchsorted(running, marks)])
