"""The moves that make sense to a partner. The networks may think of no others."""

import numpy as np

from upcard.bots.sim.arrays import Array, bit_count, column, has_bit, ints
from upcard.bots.sim.bits import ACES, JOKER_BIT, NO_SUIT, TRUMP, as_trumps
from upcard.games.euchre.conventions import A_SUIT, GOING_ALONE, WHEN_STUCK, WITHOUT_TRUMPS
from upcard.games.euchre.sim import DEFEND_ALONE, EVERY_STRAIN, MAKE, MAKE_ALONE, Euchre, partner_of


def open_calls(batch: Euchre, calls: Array) -> Array:
    """Those that keep their promise."""
    hand, strains = batch.hand, calls >> MAKE_ALONE
    ours = batch.first_round & (batch.turn % 2 == batch.dealer % 2)
    length = bit_count(as_trumps(hand | batch.turned * ours)) * has_bit(strains, column(4))
    backed = A_SUIT.kept_by(length) | batch.stuck & WHEN_STUCK.kept_by(length, length.max(axis=0))
    aces = bit_count(hand & (ACES | JOKER_BIT))
    sound = (ints(backed) << column(4)).sum(0) | ints(WITHOUT_TRUMPS.kept_by(aces)) << NO_SUIT
    unsound = strains & ~sound

    with_partner = calls >> MAKE & EVERY_STRAIN
    needlessly_alone = (with_partner << MAKE_ALONE | 1 << DEFEND_ALONE) * ~GOING_ALONE.kept_by(
        batch.short_of_game
    )
    return calls & ~(unsound << MAKE | unsound << MAKE_ALONE | needlessly_alone)


def open_cards(batch: Euchre, cards: Array) -> Array:
    """Given the choice, nobody trumps a partner's ace, or takes a trick that the partner has already won."""
    partners = (batch.played > 0) & (batch.winner == partner_of(batch.turn))
    side_ace = has_bit(ACES & ~batch.cards_of(TRUMP[batch.ranking]), batch.best)
    last = batch.played == 3 - bit_count(batch.out)
    under = cards & ~batch.winning_cards()
    return np.where(partners & (side_ace | last) & (under != 0), under, cards)
