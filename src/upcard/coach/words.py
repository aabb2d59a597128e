"""Numbers and cards in a player's words."""

from collections.abc import Sequence

from upcard.core.cards import CARDS
from upcard.core.notation import NUMBERS

_NUMBER_NAMES = {number: word for word, number in NUMBERS.items() if word.isalpha()} | {0: "no"}


def number(value: int) -> str:
    return _NUMBER_NAMES.get(value, str(value))


def count(value: int, noun: str) -> str:
    """Such as "no tricks", "one trick" and "two tricks"."""
    return f"{number(value)} {noun}{'' if value == 1 else 's'}"


def listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else items[0]


def the(card: str) -> str:
    return f"the {CARDS[card].name}"
