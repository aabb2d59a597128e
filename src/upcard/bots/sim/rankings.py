"""The rules' rankings as the simulator's tables."""

import numpy as np

from upcard.bots.sim.arrays import Array, column, ints
from upcard.bots.sim.bits import NO_CARD, NO_SUIT, NUMBER, SUIT_ORDER, name_in, suit_number
from upcard.core.cards import CARDS, NO_TRUMPS, Card
from upcard.core.tricks import Ranking, ranking, with_bowers

MOST_TOPS = 4
_LEADS = (*SUIT_ORDER, None)
_BITS = ints([*(1 << number for number in range(NO_CARD)), 0])


def _by_number(order: Ranking) -> list[Card]:
    """The card that each number stands for. Any card will do for `NO_CARD`."""
    return [CARDS[name_in(order.tops, number % NO_CARD)] for number in range(NO_CARD + 1)]


class Rankings:
    """The rankings that a game lists. A deal's `ranking` is its place in the list.

    The list begins with one for each suit as trumps, by the suit's number, and with no trumps at `NO_SUIT`.
    The tables that have several indices are flat.
    """

    def __init__(self, *listed: Ranking) -> None:
        self.listed = listed
        self.trump = ints([suit_number(order.trumps) for order in listed])
        tops = [[NUMBER[card] for card in order.tops] for order in listed]
        self.tops = ints(
            [cards + [NO_CARD] * (MOST_TOPS - len(cards)) for cards in tops]
        ).T  # [place, ranking]
        self.top_cards = _BITS[self.tops].sum(axis=0)

        packs = [(order, _by_number(order)) for order in listed]
        suits = ints([[suit_number(order.suit[card]) for card in pack] for order, pack in packs])
        self.suit_of = suits.ravel()  # [ranking, card]
        in_suit = (suits[:, None] == column(len(_LEADS))) & (suits[:, None] != NO_SUIT)
        self.cards_of = (in_suit * _BITS).sum(axis=2).ravel()  # [ranking, suit]
        powers = ints([[order.power(card, led) for card in pack] for order, pack in packs for led in _LEADS])
        beats = powers[:, np.newaxis, :] > powers[:, :, np.newaxis]
        self.beaten_by = (beats * _BITS).sum(axis=2).ravel()  # [ranking, led, card]


PLAIN = Rankings(*(ranking(trumps) for trumps in (*SUIT_ORDER, NO_TRUMPS)))
WITH_BOWERS = Rankings(*(with_bowers(trumps) for trumps in (*SUIT_ORDER, NO_TRUMPS)))


def as_trumps(cards: Array) -> Array:
    """By suit, the cards that would be trumps if that suit were, in a game with bowers."""
    suits = column(4)
    return cards & WITH_BOWERS.cards_of[suits * len(_LEADS) + suits]
