"""The bids that a freak hand makes by simple counting. The networks have met few such hands."""

from collections.abc import Iterator
from itertools import takewhile

from upcard.core.cards import SUITS
from upcard.core.tricks import with_bowers
from upcard.games.five_hundred.rules.view import FiveHundredView

_FREAK = 9  # So many tricks.
_FEWEST_TRUMPS = 5


def plain_bids(view: FiveHundredView) -> Iterator[str]:
    """A trick for each trump, and for each card in a run from the top of a side suit."""
    for trumps in SUITS:
        order = with_bowers(trumps)
        length = tricks = len(order.of_suit(view.hand, trumps))
        for suit in set(SUITS) - {trumps}:
            cards = order.of_suit(view.rules.cards, suit)
            from_the_top = sorted(cards, key=order.strength.__getitem__, reverse=True)
            tricks += len(list(takewhile(view.hand.__contains__, from_the_top)))
        if length >= _FEWEST_TRUMPS and tricks >= _FREAK:
            yield f"{tricks}{trumps}"
