"""Euchre's calls, and reading them as people type them."""

import re
from typing import NamedTuple

from upcard.core.cards import SAME_COLOUR, STRAIN_NAMES, SUIT_SYMBOLS, Card
from upcard.core.notation import STRAIN_WORDS, squeeze
from upcard.words import Message, msg

PASS = "pass"
SWAP = "swap"
ALONE = "alone"
"""By itself it is a defender's call."""
SWAPPED = 3
LOW_RANKS = ("9", "T")
"""A farmer's hand gives up `SWAPPED` cards of these ranks."""


class Making(NamedTuple):
    """A call that makes trumps."""

    trumps: str
    alone: bool = False

    @property
    def written(self) -> str:
        return f"{self.trumps}:{ALONE}" if self.alone else self.trumps

    @property
    def name(self) -> Message:
        return msg("euchre-rules-making", suit=self.trumps, alone=self.alone)


_EVERY_MAKING = [Making(strain, alone) for alone in (False, True) for strain in STRAIN_NAMES]
MAKINGS = {making.written: making for making in _EVERY_MAKING}


def offered_by(turned: Card) -> str:
    """The suit on offer in the first round."""
    return turned.suit or "S"


_PLAIN_CALLS = {
    **dict.fromkeys(("pass", "p", "turnitdown", "turndown"), PASS),
    **dict.fromkeys(
        ("swap", "farmer", "farmers", "farmershand", "swapafarmershand", "gounder", "goingunder"), SWAP
    ),
}
# A sign may come with its name, as on a button.
_STRAINS = STRAIN_WORDS | {sign + STRAIN_NAMES[suit]: suit for suit, sign in SUIT_SYMBOLS.items()}
_MAKING = re.compile(
    r"(?P<first>(?:go|going|play|defend)?alone(?:in)?|loner(?:in)?)?"
    r"(?:(?P<order>(?:order|pick|take)(?:it)?(?:up)?|assist)|call|make(?:it)?)?"
    r"(?P<strain>.*?)(?:(?<!no)trumps?)?"
    r"(?P<last>(?:and)?(?:go|going)?alone|loner)?"
)


def read_bower(text: str, trumps: str | None) -> str | None:
    if trumps not in SAME_COLOUR:
        return None
    bowers = {"right": f"J{trumps}", "left": f"J{SAME_COLOUR[trumps]}"}
    return bowers.get(squeeze(text).removeprefix("the").removesuffix("bower"))


def read_call(text: str, offered: str, bare_alone: str) -> str | None:
    """Any call, legal or not. "Order it up" names the `offered` suit, and "alone" means `bare_alone`."""
    word = re.sub("[:,'’]", "", squeeze(text))
    word = re.sub("^i(?:ll|m)?(?=pass|order|pick|take|assist|go|call|make|defend)", "", word)
    if word in _PLAIN_CALLS:
        return _PLAIN_CALLS[word]
    if not (said := _MAKING.fullmatch(word)):
        return None
    alone = bool(said["first"] or said["last"])
    if said["strain"]:
        strain = SAME_COLOUR[offered] if said["strain"] == "next" else _STRAINS.get(said["strain"])
        return Making(strain, alone).written if strain else None
    if said["order"]:
        return Making(offered, alone).written
    return bare_alone if alone else None
