"""The action mask for cards, and the penalties on going against a partner."""

import numpy as np

from upcard.bots.net import customs
from upcard.bots.net.encoder import Encoder
from upcard.bots.sim.arrays import Array, bit_count, column
from upcard.bots.sim.batch import VOID
from upcard.games.five_hundred.net.slots import PLAIN_JOKER
from upcard.games.five_hundred.sim.ladder import LEAD_JOKER

_TAKING_OVER = 0.08
_FORCING_THE_BIDDER = 0.06
_NOT_RETURNING = 0.02


def against_misere(encoder: Encoder, choices: Array, bidder_winning: Array, setters: Array) -> Array:
    """A defender never rescues the bidder, nor discards one of the `setters` while it has anything else."""
    cards, calls = choices[:4], choices[4]
    under = cards & ~encoder.winning
    ducks = bidder_winning & under.any(axis=0)
    cards, calls = np.where(ducks, under, cards), calls * ~ducks

    of_suit_led = cards * (encoder.suits.order == encoder.batch.led)
    discarding = (encoder.batch.played > 0) & ~of_suit_led.any(axis=0)
    # A run of touching cards is one choice, and loses nothing by one discard.
    spare = cards & ~(setters & ~(encoder.touching << 1))
    return np.vstack([np.where(discarding & spare.any(axis=0), spare, cards), calls])


def joker_leads(encoder: Encoder, calls: Array) -> Array:
    """With one other card, the joker calls for that card's suit, to draw whatever could beat it."""
    every_suit = 0b1111 << LEAD_JOKER
    suits = 1 << (LEAD_JOKER + column(4))
    own = calls & (suits * (encoder.mine != 0)).sum(axis=0)
    return np.where((bit_count(encoder.batch.hand) == 2) & (own != 0), (calls & ~every_suit) | own, calls)


def penalty(encoder: Encoder, slots: Array, friends: Array, bidder: Array, defending: Array) -> Array:
    """The penalty on each slot's card, in a contract for tricks. `friends` and `bidder` mark places."""
    partners, rivals = friends & (encoder.batch.seats > 0), encoder.seated & ~friends
    takes = customs.is_one_of(encoder, slots, encoder.winning) | (slots == 4 * encoder.RANKS + PLAIN_JOKER)
    forces = customs.leads_from(encoder, slots, customs.marked(encoder, partners & bidder, VOID))
    return (
        _TAKING_OVER * (takes & customs.partner_has_the_trick(encoder, partners, rivals))
        + _FORCING_THE_BIDDER * (forces & ~customs.is_master(encoder, slots))
        + _NOT_RETURNING * (defending & customs.neglects_partners_suit(encoder, slots, partners, rivals))
    )
