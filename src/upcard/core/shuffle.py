"""The shuffle. A seed deals the same cards in every release and on every platform: see docs/records.md."""

import struct
from collections.abc import Iterator
from hashlib import sha256
from itertools import count

from upcard.core.cards import Card, Hand


def _words(seed: int, label: int | str) -> Iterator[int]:
    for block in count():
        yield from struct.unpack(">8I", sha256(f"upcard:{seed}:{label}:{block}".encode()).digest())


def _below(bound: int, words: Iterator[int]) -> int:
    # Words past the last whole multiple of the bound would favour low numbers.
    limit = 2**32 - 2**32 % bound
    while (word := next(words)) >= limit:
        pass
    return word % bound


def shuffled(pack: Hand, seed: int, deal_number: int) -> list[Card]:
    cards = list(pack)
    words = _words(seed, deal_number)
    for last in range(len(cards) - 1, 0, -1):
        pick = _below(last + 1, words)
        cards[last], cards[pick] = cards[pick], cards[last]
    return cards


def first_dealer(seed: int, players: int) -> int:
    return _below(players, _words(seed, "dealer"))
