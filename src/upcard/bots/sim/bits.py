"""Cards as bits of one int64, and tables of their suits and strengths under every contract.

Each suit has 16 bits, with its ace lowest. The black suits have no 13, which leaves
room for the joker and keeps the sign bit clear. That fills the word, so the big and little jokers borrow
the bits of cards that are never in a pack with them.
"""

from collections.abc import Container, Iterable
from typing import TypeVar

import numpy as np

from upcard.bots.sim.arrays import Array, bit_at, column

SUIT_ORDER = "HDCS"  # Neighbours share a colour: see `same_colour`.
NO_SUIT = 4
SUIT_WIDTH = 16
SUIT_BITS = 0xFFFF
JACK_OFFSET = 3  # The jack's bit within its suit.
JOKER_NUMBER = 47
JOKER_BIT = 1 << JOKER_NUMBER
NO_CARD = 63
"""This number stands for a card that was chosen out of sight."""

_RED = ("A", "K", "Q", "J", "13", "12", "11", "T", "9", "8", "7", "6", "5", "4", "3", "2")
_BLACK = tuple(rank for rank in _RED if rank != "13")
NUMBER = {
    rank + letter: SUIT_WIDTH * suit + place
    for suit, letter in enumerate(SUIT_ORDER)
    for place, rank in enumerate(_RED if letter in "HD" else _BLACK)
} | {"JK": JOKER_NUMBER}
NAME = {number: card for card, number in NUMBER.items()}
_BORROWED = {JOKER_NUMBER: "BJ", NUMBER["13D"]: "LJ"}
NUMBER |= {card: number for number, card in _BORROWED.items()}

# A ranking is one of these plus a suit. NO_TRUMPS stands alone.
PLAIN_TRUMPS = 0
NO_TRUMPS = 4
BOWER_TRUMPS = 5
JOKER_GIVEN = 9
# These stand alone too. Spades are trumps, headed by the cards given.
_HEADED = {13: ("BJ", "LJ"), 14: ("BJ", "LJ", "2D", "2S")}
HEADED_BY = {cards: ranking for ranking, cards in _HEADED.items()}
_RANKINGS = range(15)
MOST_TOPS = 4
_Suit = TypeVar("_Suit", int, Array)


def suit_number(letter: str | None) -> int:
    return SUIT_ORDER.index(letter) if letter in tuple(SUIT_ORDER) else NO_SUIT


def same_colour(suit: _Suit) -> _Suit:
    """The other suit of its colour."""
    return suit ^ 1


def suit_bits(words: Array, suit: Array) -> Array:
    """That suit's 16 bits of each word."""
    return (words >> (SUIT_WIDTH * suit)) & SUIT_BITS


def mask(cards: Iterable[str]) -> int:
    return sum(1 << NUMBER[card] for card in cards)


def name_in(pack: Container[str], number: int) -> str:
    """The card that has this number, in a pack that may hold two jokers."""
    borrower = _BORROWED.get(number)
    return borrower if borrower and borrower in pack else NAME[number]


def cards_in(bits: int, pack: Container[str] = ()) -> list[str]:
    return [name_in(pack, number) for number in NAME if (bits >> number) & 1]


def _trump(ranking: int) -> int:
    if ranking in _HEADED:
        return suit_number("S")
    return ranking % BOWER_TRUMPS if ranking < JOKER_GIVEN else NO_SUIT


def _tops(ranking: int) -> tuple[int, ...]:
    """The trumps above the ace, from the highest."""
    if ranking in _HEADED:
        return tuple(NUMBER[card] for card in _HEADED[ranking])
    if not BOWER_TRUMPS <= ranking < JOKER_GIVEN:
        return ()
    trump = _trump(ranking)
    return JOKER_NUMBER, SUIT_WIDTH * trump + JACK_OFFSET, SUIT_WIDTH * same_colour(trump) + JACK_OFFSET


def _suit(ranking: int, card: int) -> int:
    if card in _tops(ranking):
        return _trump(ranking)
    if card == JOKER_NUMBER:
        return ranking - JOKER_GIVEN if ranking >= JOKER_GIVEN else NO_SUIT
    return card // SUIT_WIDTH


def _power(ranking: int, led: int, card: int) -> int:
    suit = _suit(ranking, card)
    if suit == NO_SUIT:
        return 99
    if card in _tops(ranking):
        return 99 - _tops(ranking).index(card)
    strength = 17 if card == JOKER_NUMBER else 16 - card % 16
    return 50 + strength if suit == _trump(ranking) else strength if suit == led else 0


def _table(values: Iterable[int]) -> np.ndarray:
    return np.fromiter(values, dtype=np.int64)


TRUMP = _table(_trump(r) for r in _RANKINGS)
SUIT_OF = _table(_suit(r, card) for r in _RANKINGS for card in range(64))  # [ranking, card]
POWER = _table(_power(r, led, card) for r in _RANKINGS for led in range(5) for card in range(64))
_PADDED_TOPS = [_tops(r) + (NO_CARD,) * MOST_TOPS for r in _RANKINGS]
TOPS = np.array([tops[:MOST_TOPS] for tops in _PADDED_TOPS], dtype=np.int64).T  # [place, ranking]
TOP_CARDS = _table(sum(1 << card for card in _tops(r)) for r in _RANKINGS)
ACE = _table([1, 1 << 16, 1 << 32, 1 << 48, 0])  # By suit, its first bit.
ACES = int(ACE.sum())

_BIT = np.append(np.int64(1) << np.arange(63, dtype=np.int64), np.int64(0))
_BY_SUIT = SUIT_OF.reshape(-1, 1, 64) == np.arange(5, dtype=np.int64)[:, None]
_BY_SUIT[:, NO_SUIT] = False
CARDS_OF = (_BY_SUIT * _BIT).sum(axis=2).ravel()  # [ranking, suit]
_POWERS = POWER.reshape(-1, 64)
BEATEN_BY = ((_POWERS[:, None, :] > _POWERS[:, :, None]) * _BIT).sum(axis=2).ravel()  # [ranking, led, card]


def left_bowers(cards: Array) -> Array:
    """By suit, 1 if the cards include the other jack of its colour, and otherwise 0."""
    return bit_at(cards, SUIT_WIDTH * same_colour(column(4)) + JACK_OFFSET)


def as_trumps(cards: Array) -> Array:
    """By suit, the cards that would be trumps if that suit were, in a game with bowers."""
    suits = column(4)
    return cards & CARDS_OF[(BOWER_TRUMPS + suits) * 5 + suits]
