"""Hands as players hold them."""

from itertools import pairwise, permutations

from upcard.core.cards import SAME_COLOUR, Hand
from upcard.core.tricks import Ranking
from upcard.table.messages import HeldCard


def _suit_orders() -> dict[tuple[str | None, frozenset[str]], tuple[str, ...]]:
    """For each first suit and set of suits held, an order that keeps like colours apart where it can."""
    orders: dict[tuple[str | None, frozenset[str]], tuple[str, ...]] = {}
    every = [order for size in range(5) for order in permutations("SHCD", size)]
    for order in sorted(every, key=lambda suits: sum(SAME_COLOUR[a] == b for a, b in pairwise(suits))):
        for first in (None, *order[:1]):
            orders.setdefault((first, frozenset(order)), order)
    return orders


_SUIT_ORDERS = _suit_orders()


def held(hand: Hand, ranking: Ranking, as_dealt: Hand = ()) -> list[HeldCard]:
    """Trumps first, then alternating colours, each suit from the top.

    The suits are ordered for the hand ``as_dealt``, so that they don't change places as cards leave it.
    """
    suit, strength = ranking.suit, ranking.strength
    suits = frozenset(filter(None, map(suit.__getitem__, hand + as_dealt)))
    order = (None, *_SUIT_ORDERS[ranking.trumps if ranking.trumps in suits else None, suits])
    return [
        HeldCard(card=card, suit=suit[card], trump=suit[card] == ranking.trumps)
        for card in sorted(hand, key=lambda card: (order.index(suit[card]), -strength[card]))
    ]
