"""Reading cards, suits and numbers as people type them."""

import re
import unicodedata
from math import prod
from numbers import Integral

from upcard.core.cards import BIG_JOKER, CARDS, JOKER, LITTLE_JOKER, NO_TRUMPS, RANK_NAMES, SUIT_NAMES, Card

MAX_TYPED = 100
_MOST_IN_ARRAY = 1000

_NUMBER_NAMES = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen",
)  # fmt: skip
NUMBERS = {word: n for n, name in enumerate(_NUMBER_NAMES) for word in (name, str(n))}
SUIT_WORDS = {
    word: suit
    for (suit, name), symbols in zip(SUIT_NAMES.items(), ("♠♤", "♣♧", "♦♢", "♥♡❤"), strict=True)
    for word in (suit.lower(), name, name[:-1], *symbols)
}
STRAIN_WORDS = SUIT_WORDS | dict.fromkeys(("n", "nt", "notrump", "notrumps"), NO_TRUMPS)
RANK_WORDS = {word: rank for rank, name in RANK_NAMES.items() for word in (rank.lower(), name)}
RANK_WORDS |= {"10": "T", "deuce": "2"}
# "Aces" would otherwise be the ace of S.
_PLURALS = {f"{name}s" for name in RANK_NAMES.values()}
# Unicode has a row for each suit, with a knight between the jack and the queen.
PICTURES = {
    chr(row + place): CARDS[rank + suit]
    for suit, row in zip("SHDC", range(ord("🂡"), ord("🃡"), 16), strict=True)
    for place, rank in enumerate("A23456789TJ QK")
    if rank != " "
} | dict.fromkeys("🂿🃏🃟", JOKER)
_CARD_WORDS = {
    **PICTURES,
    **dict.fromkeys(("jk", "joker"), JOKER),
    **dict.fromkeys(("bj", "bigjoker", "highjoker"), BIG_JOKER),
    **dict.fromkeys(("lj", "littlejoker", "smalljoker", "lowjoker"), LITTLE_JOKER),
}


def unadorned(text: str) -> str:
    """The text without accents, emoji variants, invisible marks or wide letters."""
    return "".join(
        c for c in unicodedata.normalize("NFKD", text) if unicodedata.category(c) not in ("Mn", "Cf")
    )


def squeeze(text: str) -> str:
    """The text in lower case, without accents, emoji variants, spaces, hyphens or a closing full stop."""
    if len(text) > MAX_TYPED:
        return text
    plain = unadorned(text).casefold().strip().rstrip(".!")
    # "1 0" is not ten and "-1" is not one, so those keep their gap and their sign.
    if re.search(r"\d[\W_]+\d|^\W\d", plain) and plain[0] not in SUIT_WORDS:
        return text
    return re.sub(r"(?<=\D)[\s_\u2010-\u2015-]+|[\s_\u2010-\u2015-]+(?=[^\d\s])", "", plain)


def split_pair(word: str, firsts: dict[str, str], seconds: dict[str, str]) -> tuple[str, str] | None:
    """Read a squeezed word as a rank and a suit, or a number and a strain, in either order."""
    if len(word) > MAX_TYPED:
        return None
    for cut in range(1, len(word)):
        head, tail = word[:cut], word[cut:]
        if head in firsts and tail.removeprefix("of") in seconds:
            return firsts[head], seconds[tail.removeprefix("of")]
        if head in seconds and tail in firsts:
            return firsts[tail], seconds[head]
    return None


def plain(value: object) -> object:
    """A value or a small array of NumPy's, or a whole number of any kind, as Python's own."""
    if value is None or type(value) in (int, str, bool):
        return value
    shape = getattr(value, "shape", None)
    if isinstance(shape, tuple) and prod(shape) <= _MOST_IN_ARRAY and hasattr(value, "tolist"):
        return value.tolist()
    return int(value) if isinstance(value, Integral) else value


def read_card(text: str) -> Card | None:
    if text in CARDS:
        return CARDS[text]
    if len(text) > MAX_TYPED or text.strip().lower() in _PLURALS:
        return None
    word = squeeze(text).removeprefix("the")
    if word in _CARD_WORDS:
        return _CARD_WORDS[word]
    pair = split_pair(word, RANK_WORDS, SUIT_WORDS)
    return CARDS["".join(pair)] if pair else None
