"""Hands as players hold them."""

from itertools import groupby, pairwise, permutations

from upcard.core.cards import SAME_COLOUR, Card, Hand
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


def by_suit(hand: Hand, ranking: Ranking) -> list[list[Card]]:
    """First the trumps, or a joker of no suit, or nothing. Then alternating colours, each from the top."""
    suit, strength = ranking.suit, ranking.strength
    suits = frozenset(filter(None, map(suit.__getitem__, hand)))
    order = (None, *_SUIT_ORDERS[ranking.trumps if ranking.trumps in suits else None, suits])
    cards = sorted(dict.fromkeys(hand), key=lambda card: (order.index(suit[card]), -strength[card]))
    groups = [list(group) for _, group in groupby(cards, suit.__getitem__)]
    return groups if cards and suit[cards[0]] in (None, ranking.trumps) else [[], *groups]


def held(hand: Hand, ranking: Ranking, holding: list[list[Card]] | None = None) -> list[HeldCard]:
    """In the order of a larger ``holding``, if given, so that suits don't change places as cards leave."""
    suit = ranking.suit
    return [
        HeldCard(card=card, suit=suit[card], trump=suit[card] == ranking.trumps)
        for group in holding or by_suit(hand, ranking)
        for card in group
        if card in hand
    ]
