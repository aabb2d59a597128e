"""Cards as bits of one int64.

Each suit has 16 bits, with its ace lowest. The black suits have no 13, which leaves
room for the joker and keeps the sign bit clear. That fills the word, so the big and little jokers borrow
the bits of cards that are never in a pack with them.
"""

from collections.abc import Container, Iterable
from typing import TypeVar

from upcard.bots.sim.arrays import Array, bit_at, column, ints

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

ACE = ints([1, 1 << 16, 1 << 32, 1 << 48, 0])  # By suit, its first bit.
ACES = int(ACE.sum())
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


def left_bowers(cards: Array) -> Array:
    """By suit, 1 if the cards include the other jack of its colour, and otherwise 0."""
    return bit_at(cards, SUIT_WIDTH * same_colour(column(4)) + JACK_OFFSET)
