"""The shuffle. A seed deals the same cards in every release and on every platform: see docs/records.md."""

import struct
from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import chain, count

from upcard.core.cards import Card, Hand

_WORDS = struct.Struct(">8I").unpack


def _draws(seed: int, label: int | str, bounds: Iterable[int]) -> Iterator[int]:
    """A number below each bound, each as likely as any other."""
    start = f"upcard:{seed}:{label}:"
    blocks = (sha256(f"{start}{block}".encode()).digest() for block in count())
    words = chain.from_iterable(map(_WORDS, blocks))
    for bound in bounds:
        word = next(words)
        # Words past the last whole multiple of the bound would favour low numbers.
        while word >= 2**32 - 2**32 % bound:
            word = next(words)
        yield word % bound


def shuffled(pack: Hand, seed: int, deal_number: int) -> list[Card]:
    cards, last = list(pack), len(pack)
    for pick in _draws(seed, deal_number, range(len(pack), 1, -1)):
        last -= 1
        cards[last], cards[pick] = cards[pick], cards[last]
    return cards


def first_dealer(seed: int, players: int) -> int:
    return next(_draws(seed, "dealer", [players]))
