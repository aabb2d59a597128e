"""The words of all trick-taking games, each explained where the help first uses it."""

from collections.abc import Iterable
from typing import Literal

from upcard.guide.parts import GuideSection, Term
from upcard.words import msg

_WORDS = {
    "trick": msg("guide-term-trick"),
    "partners": msg("guide-term-partners"),
    "trumps": msg("guide-term-trumps"),
    "bid": msg("guide-term-bid"),
    "contract": msg("guide-term-contract"),
    "deal": msg("guide-term-deal"),
    "suit": msg("guide-term-suit"),
    "lead": msg("guide-term-lead"),
    "follow-suit": msg("guide-term-follow-suit"),
    "discard": msg("guide-term-discard"),
    "duck": msg("guide-term-duck"),
    "touching": msg("guide-term-touching"),
    "cash": msg("guide-term-cash"),
}


def uses(*names: str | Literal[False]) -> list[Term]:
    """The terms of these names. A name is false at a table whose text doesn't have the word."""
    return [Term(word=_WORDS[name], meaning=_WORDS[name].attribute("meaning")) for name in names if name]


def drop_repeats(sections: Iterable[GuideSection]) -> None:
    """Leave each section only the terms that no earlier one explains."""
    explained: list[Term] = []
    for section in sections:
        section.terms = [term for term in section.terms if term not in explained]
        explained += section.terms
