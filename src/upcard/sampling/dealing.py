"""Dealing cards to places that can't all take every card, with each whole deal as likely as any other.

Filling one place after another from the cards that it allows would favour some deals. So the deals that
each choice leads to are counted first, and the choice is weighted by that count.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from math import comb, prod
from operator import sub
from random import Random
from typing import NamedTuple, TypeAlias

from upcard.core.cards import Card, Hand

Shape: TypeAlias = tuple[int, ...]
"""A number of cards of each kind. Cards are of one kind if the same places allow them."""


class Capacity(NamedTuple):
    """What one place can take."""

    room: int
    allowed: Set[Card]


class _Choices(NamedTuple):
    shapes: list[Shape]
    running_total: list[int]
    """It counts the deals that the shapes lead to, starting from 0."""


class Dealer:
    """The places must have room for just these cards."""

    def __init__(self, cards: Hand, places: Sequence[Capacity]) -> None:
        self._places = places
        # The other places share what is left, which they can always do in the same number of ways.
        self._limited = [at for at, (room, allowed) in enumerate(places) if room and allowed != set(cards)]
        kinds: dict[tuple[bool, ...], list[Card]] = defaultdict(list)
        for card in cards:
            kinds[tuple(card in places[at].allowed for at in self._limited)].append(card)
        self._allows, self._kinds = list(kinds), list(kinds.values())
        self._whole = tuple(map(len, self._kinds))
        self._choices: dict[tuple[int, Shape], _Choices] = {}
        self.possible = all(place.room >= 0 for place in places) and self._count(0, self._whole) > 0

    def _count(self, turn: int, left: Shape) -> int:
        """The ways to fill the limited places, from this one on, with the cards that are left."""
        if turn == len(self._limited):
            return 1
        if (turn, left) not in self._choices:
            most = tuple(
                cards if allows[turn] else 0 for cards, allows in zip(left, self._allows, strict=True)
            )
            shapes, totals = list(_shapes(self._places[self._limited[turn]].room, most)), [0]
            for shape in shapes:
                rest = self._count(turn + 1, tuple(map(sub, left, shape)))
                totals.append(totals[-1] + prod(map(comb, left, shape)) * rest)
            self._choices[turn, left] = _Choices(shapes, totals)
        return self._choices[turn, left].running_total[-1]

    def deal(self, rng: Random) -> list[Hand]:
        """The cards of each place, in random order."""
        piles = [rng.sample(kind, len(kind)) for kind in self._kinds]
        dealt: dict[int, list[Card]] = {}
        for turn, at in enumerate(self._limited):
            shapes, totals = self._choices[turn, tuple(map(len, piles))]
            shape = shapes[bisect(totals, rng.randrange(totals[-1])) - 1]
            dealt[at] = [pile.pop() for pile, cards in zip(piles, shape, strict=True) for _ in range(cards)]
            rng.shuffle(dealt[at])
        rest = [card for pile in piles for card in pile]
        if len(piles) > 1:
            rng.shuffle(rest)
        return [
            tuple(dealt[at] if at in dealt else [rest.pop() for _ in range(place.room)])
            for at, place in enumerate(self._places)
        ]


def _shapes(cards: int, most: Shape) -> Iterator[Shape]:
    """Every way to take so many cards, with at most so many of each kind."""
    if not most:
        yield from [] if cards else [()]
        return
    for first in range(max(cards - sum(most[1:]), 0), min(cards, most[0]) + 1):
        yield from ((first, *others) for others in _shapes(cards - first, most[1:]))
