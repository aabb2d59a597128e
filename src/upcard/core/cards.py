"""Cards, suits and packs."""

from __future__ import annotations

from collections.abc import Iterable
from operator import attrgetter

# These English names are for reading what people type, and for programs. A player is sent messages.
SUIT_NAMES = {"S": "spades", "C": "clubs", "D": "diamonds", "H": "hearts"}
SUITS = tuple(SUIT_NAMES)
NO_TRUMPS = "NT"
STRAIN_NAMES = {**SUIT_NAMES, NO_TRUMPS: "no trumps"}
SUIT_SYMBOLS = {"S": "♠", "C": "♣", "D": "♦", "H": "♥"}
SAME_COLOUR = {"S": "C", "C": "S", "D": "H", "H": "D"}

# The ranks go from low to high. The 11s, 12s and 13s belong to six-handed Five Hundred.
RANK_NAMES = {
    "2": "two", "3": "three", "4": "four", "5": "five", "6": "six", "7": "seven", "8": "eight",
    "9": "nine", "T": "ten", "11": "eleven", "12": "twelve", "13": "thirteen",
    "J": "jack", "Q": "queen", "K": "king", "A": "ace",
}  # fmt: skip
RANKS = tuple(RANK_NAMES)
ORDINARY_RANKS = tuple("23456789TJQKA")
# A pack has the first of these or the other two.
_JOKER_NAMES = {"JK": "joker", "LJ": "little joker", "BJ": "big joker"}


class Card(str):
    """A card is a string that holds its own notation, so `card == "AS"` works. Get cards from a view.

    rank   "2" to "9", "T", "J", "Q", "K" or "A"; the largest pack also has "11", "12" and "13"
    suit   "S", "C", "D" or "H": the printed suit, even where a contract counts the card as a trump
    name   in words, such as "ace of spades"

    The jokers, "JK", "LJ" and "BJ", have None for a rank and a suit.
    """

    rank: str | None
    suit: str | None
    name: str
    order: int

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return _card, (str(self),)


def _make(text: str, order: int) -> Card:
    card = Card(text)
    rank, suit = (None, None) if text in _JOKER_NAMES else (text[:-1], text[-1])
    card.rank, card.suit, card.order = rank, suit, order
    card.name = f"{RANK_NAMES[rank]} of {SUIT_NAMES[suit]}" if rank and suit else _JOKER_NAMES[text]
    return card


def _card(text: str) -> Card:
    return CARDS[text]


_FACES = [*(rank + suit for suit in SUITS for rank in RANKS), *_JOKER_NAMES]
CARDS: dict[str, Card] = {card: card for card in (_make(face, i) for i, face in enumerate(_FACES))}
JOKER = CARDS["JK"]
LITTLE_JOKER = CARDS["LJ"]
BIG_JOKER = CARDS["BJ"]
JOKERS = JOKER, LITTLE_JOKER, BIG_JOKER

Hand = tuple[Card, ...]
_ORDER = attrgetter("order")


def in_order(cards: Iterable[Card]) -> Hand:
    """The order is spades, clubs, diamonds, hearts, each from low to high, and then the jokers."""
    return tuple(sorted(cards, key=_ORDER))


def without(hand: Hand, card: str) -> Hand:
    at = hand.index(card)
    return hand[:at] + hand[at + 1 :]


def pack_of(ranks: Iterable[str], *more: str) -> Hand:
    """These ranks in every suit, and any further cards."""
    return in_order(CARDS[text] for text in (*(rank + suit for rank in ranks for suit in SUITS), *more))
